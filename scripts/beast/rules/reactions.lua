-- Reactions. A player is asked whenever the others cannot rule out that they hold the card, so being
-- asked gives nothing away.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local playing = require "beast.rules.playing"
local questions = require "stdlib.questions"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

---Private.
---@class Piece
---@field laid_out Pile? Cards outside its hand that it can react with.

things.fields("piece", { laid_out = false })

rule "Reactions may be played on either side's turn" { allow(reacting) }

---Private.
---@class EffectParts
---@field answers_an_event boolean? It needs the event that a reaction or a trap answers.

local LET_IT_GO = { id = "no", verb = "no", label = "Do not react", declines = true }

---Whether public facts leave it open that a player can play this card now.
---@param me Piece
---@param name string
---@return boolean
local function might_react(me, name)
  return (core.might_hold(me.hand, name) or me.laid_out and core.might_hold(me.laid_out, name))
    and (not questions.is_untouched(price) or figures.grudges(me) >= assert(things.defaults("card", name)).cost)
    and questions.answer(reacting, { by = me, turn_of = game.active })
end

---@param me Piece
---@param name string
---@param it table
---@return boolean reacted
local function ask_to_react(me, name, it)
  local cards = me.laid_out and lists.extend(core.cards(me.laid_out), hands.of(me)) or hands.of(me)
  local card = lists.find(cards, function(held) return held.name == name and playing.is_playable(me, held) end)
  local options = { card and { verb = "play", card = card, label = wording.label } or nil }
  table.insert(options, LET_IT_GO)
  local query = { kind = "reaction", text = "React with {name}?", name = name, options = options, waivable = true }
  query.event = it
  if asking.ask(me, query) == LET_IT_GO then return false end
  playing.play(me, card --[[@as Card]], it)
  return true
end

---Inside a function, lets the players answer an event with this card, in turn order.
---@param name string
---@param it table The event.
---@param concerns (fun(it: table, you: Piece): any)? Whether a player may. By default, all may.
function offer_reaction(name, it, concerns)
  local order = game.order
  for nth = 1, #order do
    local player = order[nth]
    repeat
      local may_react = player.at and (not concerns or concerns(it, player)) and might_react(player, name)
    until not (may_react and ask_to_react(player, name, it))
  end
end

---An effect for a trap, or for a reaction to an attack: its target gets the effects, in place of you.
---@param what Effect|Effect[]
---@return Effect
function to_target(what)
  local given = effects.from(what, "`to_target`")
  return effects.new {
    text = "make the target " .. wording.for_another(given),
    gain = true,
    answers_an_event = true,
    run = function(_, cause)
      local target = cause.event and rawget(cause.event, "target")
        or checks.fail "`to_target` works only on a trap, or on a card that reacts to an attack."
      return target.at ~= nil and given.run(target, { name = cause.name })
    end,
  }
end

---An effect for a reaction to an attack: it deals less damage.
---@param amount integer
---@return Effect
function prevent(amount)
  return effects.new {
    text = ("prevent %d damage"):format(checks.count(amount, "`prevent`")),
    gist = { deed = "prevent", count = amount },
    gain = true,
    answers_an_event = true,
    run = function(_, cause)
      local it = cause.event or checks.fail "`prevent` works only on a card that reacts to an attack or to damage."
      it.amount = math.max(0, it.amount - amount)
    end,
  }
end
