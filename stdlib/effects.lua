-- Effects: phrases that do something for someone, and can say what. Cards, rewards and rules all use them.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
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

---@param query Query
---@return string
local function menu_text(query)
  return effects.titled(query.cause, query.kind == "order" and "which first?" or "choose one")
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

local SMALL_WORDS = { a = true, an = true, the = true, your = true, may = true }

---An option that stands for an effect. Its id is the effect's first few words.
---@param effect Effect
---@return Option
local function option_for(effect)
  local words = {}
  for word in text.slug(effect.text:match "^[^,:;]*"):gmatch "[^-]+" do
    if #words < 4 and not SMALL_WORDS[word] then table.insert(words, word) end
  end
  return { id = table.concat(words, "-"), verb = words[1], label = effect_label, effect = effect, leads_on = true }
end

---@param options Option[]
---@param me Piece
---@param cause Cause
---@return Option[]
local function possible_now(options, me, cause)
  local possible = table.create(#options + 1)
  for nth = 1, #options do
    local option = options[nth]
    local test = option.effect.possible
    if not test or test(me, cause) then possible[#possible + 1] = option end
  end
  return possible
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

local NO_CAUSE = {}

---Inside a function, runs effects now, for a piece or for each that a filter picks.
---@param who Piece|Piece[]|Filter
---@param what Effect|Effect[]
---@param cause Cause?
function give(who, what, cause)
  local given = effects.from(what, "`give`")
  for _, recipient in ipairs(filters.members(checks.sort(who, "piece|seat|table|filter", "`give`"))) do
    effects.perform(given, recipient, cause or NO_CAUSE)
  end
end

---The player chooses whether this happens.
---@param what Effect|Effect[]
---@return Effect
function may(what)
  local wanted = effects.from(what, "`may`")
  return effects.new {
    text = "may " .. effects.bare(wanted),
    asks = true,
    gist = wanted.gist,
    possible = wanted.possible,
    run = function(me, cause) return offer(wanted, me, { name = cause.name, event = cause.event, optional = true }) end,
  }
end

---The player cannot skip this, and chooses only how it happens.
---@param what Effect|Effect[]
---@return Effect
function must(what)
  local forced = effects.from(what, "`must`")
  return effects.new {
    text = "must " .. forced.text,
    gist = forced.gist,
    asks = true,
    run = function(me, cause) return forced.run(me, { name = cause.name, event = cause.event }) end,
  }
end

---@param part Effect
---@return string
local function as_one_choice(part)
  local is_a_list = part.gist and part.gist.deed == "in order" and not part.text:find ", then "
  return is_a_list and (effects.bare(part):gsub(", ", " and ")) or effects.bare(part)
end

---The player chooses one of these.
---@param ... Effect|Effect[]
---@return Effect
function one_of(...)
  local parts = all_from({ ... }, "`one_of`")
  local options = lists.map(parts, option_for)
  return effects.new {
    text = "either " .. table.concat(lists.map(parts, as_one_choice), ", or "),
    gist = { deed = "one of", parts = parts },
    asks = true,
    run = function(me, cause)
      local possible = possible_now(options, me, cause)
      local query = { kind = "effect", text = menu_text, cause = cause, options = possible, public = true }
      local chosen = asking.offer(me, query, not cause.optional)
      return chosen ~= nil and chosen.effect.run(me, cause, true)
    end,
  }
end

---All of these happen, and the player chooses their order.
---@param ... Effect|Effect[]
---@return Effect
function in_any_order(...)
  local parts = all_from({ ... }, "`in_any_order`")
  local options = lists.map(parts, option_for)
  return effects.new {
    text = joined(parts, " & "),
    gist = { deed = "in any order", parts = parts },
    asks = true,
    run = function(me, cause)
      local left = table.create(#options)
      for _, option in ipairs(options) do
        if is_automatic(me, option.effect) then
          option.effect.run(me, cause)
        else
          left[#left + 1] = option
        end
      end
      while left[1] do
        local possible = possible_now(left, me, cause)
        local chosen = possible[1]
        if possible[2] then
          local query = { kind = "order", text = menu_text, cause = cause, options = possible }
          chosen = asking.offer(me, query, not cause.optional)
          if chosen then chosen.effect.run(me, cause, true) end
        elseif chosen then
          effects.perform(chosen.effect, me, cause)
        end
        if not chosen then return end
        table.remove(left, table.find(left, chosen))
      end
    end,
  }
end

---Each piece that the filter picks gets the effects, and its own player decides for it.
---@param who Filter
---@param what Effect|Effect[]
---@return Effect
function each(who, what)
  local given = effects.from(what, "`each`")
  return effects.new {
    text = ("each %s%s %s"):format(
      checks.sort(who, "filter", "`each`").one,
      given.text:find "^may " and "" or ":",
      given.text
    ),
    asks = true,
    gist = { deed = "each", who = who, parts = { given } },
    gain = given.gain,
    for_nobody = true,
    possible = function(me) return who:all(me)[1] end,
    run = function(me, cause)
      for _, recipient in ipairs(who:all(me)) do
        local has_player = recipient.seat or recipient.owner
        if recipient.at then effects.perform(given, recipient, has_player and cause or { name = cause.name }) end
      end
    end,
  }
end

---The effect happens once for each of something: `per(number_of(pawn), move(1))`.
---@param amount Amount
---@param what Effect|Effect[]
---@return Effect
function per(amount, what)
  checks.sort(amount, "amount", "`per`")
  local given = effects.from(what, "`per`")
  return effects.new {
    text = ("%s per %s"):format(given.text, amount.one),
    gist = { deed = "per", amount = amount, parts = { given } },
    asks = given.asks,
    gain = given.gain,
    possible = function(me) return amount.of(me) > 0 end,
    run = function(me, cause)
      local times = amount.of(me)
      if given.scaled and times > 0 then return given.scaled(times).run(me, cause) end
      for _ = 1, times do
        given.run(me, cause)
      end
    end,
  }
end

---The effects happen only if the condition holds by then.
---@param condition Condition
---@param what Effect|Effect[]
---@return Effect
function only_if(condition, what)
  checks.sort(condition, "condition", "`only_if`")
  local given = effects.from(what, "`only_if`")
  return effects.new {
    text = ("if %s, %s"):format(condition.text, given.text),
    asks = true,
    gist = { deed = "only if", condition = condition, parts = { given } },
    for_nobody = given.for_nobody,
    possible = condition.holds,
    run = function(me, cause) return condition.holds(me) and effects.perform(given, me, cause) end,
  }
end

return effects
