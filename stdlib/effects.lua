-- Effects: phrases that do something for someone, and can say what. Cards, rewards and rules all use them.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local questions = require "stdlib.questions"
local running = require "stdlib.guards.running"

local effects = {}

---Why an effect runs. Events that it raises carry the name in their field `with`.
---@class Cause
---@field name string? The card, rule or reward.
---@field optional boolean? The player may pass over each part.
---@field event table? What a reaction or a trap answers.

---@class EffectParts
---@field text string In the imperative: "move 2".
---@field run fun(me: Piece, cause: Cause, chosen: boolean?): any Returns false if nothing came of it. `chosen`
---means that the player has just picked it from a menu.
---@field on_map boolean? It does nothing for a piece that is off the map.
---@field for_nobody boolean? It needs no recipient.
---@field hint (fun(me: Piece, cause: Cause): string)? What it would do now, for a menu.
---@field asks boolean? Its own first question lets the player skip it.
---@field gain boolean? It only gives, so nobody is asked whether they want it.
---@field possible (fun(me: Piece, cause: Cause): any)? Whether it can do anything now, going by public facts.
---@field scaled (fun(times: integer): Effect)? The same effect, so many times over.
---@field gist Gist? Without one, a bot must try the effect to learn what it does.

---What an effect comes down to, for bots: a deed that the game's bot knows, and that deed's own fields.
---@class Gist
---@field deed string
---@field parts Effect[]? The effects that it consists of.
---@field [string] any

---@class Effect: EffectParts
local Effect = { sort = "effect" }
Effect.__index = Effect
Effect.__tostring = function(self) return self.text end

---Whether a player may turn down a plain gain where effects are optional.
refusing_gains = questions.new("refusing_gains", { fields = { by = "piece" }, actor = "by", usually = true })

---Makes an effect.
---@param parts EffectParts
---@return Effect
function effects.new(parts)
  if parts.on_map then
    local run, possible = parts.run, parts.possible
    parts.run = function(me, cause, chosen) return me.at ~= nil and run(me, cause, chosen) end
    parts.possible = function(me, cause) return me.at and (not possible or possible(me, cause)) end
  end
  parts.run, parts.possible = running.part("", parts.run), running.part("", parts.possible)
  return setmetatable(parts, Effect) --[[@as Effect]]
end

---The same effect in other words.
---@param words string
---@return Effect
function Effect:called(words)
  local renamed = table.clone(self)
  renamed.text, renamed.scaled = checks.sort(words, "string", "`:called`"), nil
  return renamed
end

---The same effect under the name of a cause, which heads its questions and is the `with` of its events.
---@param name string
---@return Effect
function Effect:titled(name)
  local titled, run = table.clone(self), self.run
  checks.sort(name, "string", "`:titled`")
  if checks.is_loading() then checks.declare("cause", name) end
  function titled.run(me, cause, chosen)
    return run(me, { name = name, optional = cause.optional, event = cause.event }, chosen)
  end
  titled.scaled = nil
  return titled
end

---On a card or in a reward, it happens without the player being asked whether they want it.
---@return Effect
function Effect:unasked()
  local plain = table.clone(self)
  plain.gain = true
  return plain
end

---For an effect of your own whose first question can be skipped: nobody is asked beforehand whether they want it.
---@return Effect
function Effect:skippable()
  local asking_itself = table.clone(self)
  asking_itself.asks = true
  return asking_itself
end

---It is offered only while this holds. Everyone can tell whether it does, so it must be no secret.
---@param wanted Condition
---@return Effect
function Effect:offered_if(wanted)
  local limited, possible = table.clone(self), self.possible
  checks.sort(wanted, "condition", "`:offered_if`")
  function limited.possible(me, cause) return wanted.holds(me) and (not possible or possible(me, cause)) end
  return limited
end

---Bots weigh it as they would this other effect. Without that, they must try an effect of your own to learn its worth.
---@param other Effect
---@return Effect
function Effect:like(other)
  local familiar = table.clone(self)
  familiar.gist = checks.sort(other, "effect", "`:like`").gist
  return familiar
end

---A cause from a cause, from its name, or from nothing.
---@param given Cause|string|false|nil
---@return Cause
function effects.cause_from(given) return type(given) == "table" and given or { name = given or nil } end

---@param me Piece
---@param effect Effect
---@return boolean
local function is_automatic(me, effect) return effect.gain == true and not questions.answer(refusing_gains, { by = me }) end

---A question's words, after the name of the card or rule that asks it.
---@param cause Cause
---@param words string
---@return string
function effects.titled(cause, words) return cause.name and ("%s, %s"):format(cause.name, words) or words end

---@param option Option
---@param query Query
---@return string
local function effect_label(option, query)
  local hint = option.effect.hint
  return hint and ("%s (%s)"):format(option.effect.text, hint(query.who, query.cause)) or option.effect.text
end

---@param query Query
---@return string
local function offer_text(query)
  return effects.titled(query.cause, effect_label(query --[[@as Option]], query) .. "?")
end

---Runs an effect if the player wants it.
---@param effect Effect
---@param me Piece
---@param cause Cause
---@return boolean happened
local function offer(effect, me, cause)
  if not effect.asks then
    if effect.possible and not effect.possible(me, cause) then return false end
    local query = { kind = "confirm", text = offer_text, effect = effect, cause = cause, who = me }
    if not asking.confirm(me, query) then return false end
  end
  return effect.run(me, cause, not effect.asks) ~= false
end

---Runs an effect, first asking whether it is wanted if its cause makes it optional.
---@param effect Effect
---@param me Piece
---@param cause Cause
---@return boolean happened
function effects.perform(effect, me, cause)
  if cause.optional and not is_automatic(me, effect) then return offer(effect, me, cause) end
  return effect.run(me, cause) ~= false
end

---@param given any[]
---@param what string
---@return Effect[]
local function all_from(given, what)
  if given[1] == nil then checks.fail("%s needs at least one effect.", what) end
  return lists.map(given, function(item) return effects.from(item, what) end)
end

---An effect's words without a leading "may", for a sentence that offers the choice itself.
---@param effect Effect
---@return string
function effects.bare(effect) return (effect.text:gsub("^may ", "")) end

---@param parts Effect[]
---@param separator string
---@return string
local function joined(parts, separator) return table.concat(lists.map(parts, tostring), separator) end

---An effect from an effect, or from a list of them to run in order.
---@param given any
---@param what string
---@return Effect
function effects.from(given, what)
  if checks.sort_of(checks.sort(given, "effect|table", what)) == "effect" then return given end
  checks.fields(given, { "effect|table" }, what)
  local parts = all_from(given, what)
  if #parts == 1 then return parts[1] end
  local order_matters = #lists.filter(parts, function(part) return not part.gain end) > 1
  return effects.new {
    text = joined(parts, order_matters and ", then " or ", "),
    gist = { deed = "in order", parts = parts },
    asks = true,
    gain = not lists.find(parts, function(part) return not part.gain end),
    for_nobody = not lists.find(parts, function(part) return not part.for_nobody end),
    run = function(me, cause)
      for _, part in ipairs(parts) do
        effects.perform(part, me, cause)
      end
    end,
  }
end

---An effect of your own: `effect("howl", function(me) announce("{1} howls.", me) end)`.
---@param words string What it does, in the imperative, for the card.
---@param run fun(me: Piece, cause: Cause): any
---@return Effect
function effect(words, run)
  checks.sort(words, "string", "`effect`")
  checks.sort(run, "function", "`effect`")
  -- Only its author knows whether an effect of a contract's own needs a recipient.
  return effects.new { text = words, run = run, for_nobody = modules.game ~= nil }
end

---Inside a function, runs effects now, for a piece or for each that a filter picks.
---@param who Piece|Piece[]|Filter
---@param what Effect|Effect[]
---@param cause (Cause|string)? What it is for, or just the name of that.
function give(who, what, cause)
  local given, reason = effects.from(what, "`give`"), effects.cause_from(cause)
  for _, recipient in ipairs(filters.members(checks.sort(who, "piece|seat|table|filter", "`give`"))) do
    effects.perform(given, recipient, reason)
  end
end

effects.all_from, effects.joined, effects.label = all_from, joined, effect_label
effects.offer, effects.is_automatic = offer, is_automatic

return effects
