-- The five ailments, on the monster and on a hunter. Each lasts to the end of its victim's next turn.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "siege.data"
local events = require "stdlib.events"
local health = require "siege.rules.health"
local lists = require "stdlib.lists"
local monster = require "siege.rules.monster"
local stamina = require "siege.rules.stamina"
local things = require "stdlib.things"

local ailments = {}

local NUMBERS = data.hunters.ailments

---@class Piece
---@field marks table<string, integer> The monster's, by ailment.

things.fields("piece", { marks = {} })
checks.declare("cause", "poison")

---@param victim Piece
---@param ailment string
function ailments.inflict(victim, ailment) events.raise(affliction, { of = victim, ailment = ailment }) end

function affliction.happens(it)
  it.of.ailments = lists.with(lists.without(it.of.ailments, it.ailment), it.ailment)
  core.log("{1} suffers {2}.", it.of, it.ailment)
end

---Puts a mark on the monster. It suffers the ailment once the marks equal its resistance.
---@param ailment string
function ailments.mark(ailment)
  local target, resistance = game.monster, monster.printed.resistances[ailment]
  if not resistance then return core.log("{1} is immune to {2}.", target, ailment) end
  local marks = table.clone(target.marks)
  local count = (marks[ailment] or 0) + 1
  marks[ailment] = count < resistance and count or nil
  target.marks = marks
  if count >= resistance then return ailments.inflict(target, ailment) end
  core.log("{1} has {2} of {3} marks of {4}.", target, count, resistance, ailment)
end

---Ends the ailments of one whose turn is over.
---@param victim Piece
function ailments.wear_off(victim)
  local was_poisoned = table.find(victim.ailments, "poison")
  victim.ailments = nil
  if was_poisoned then health.lose(victim, NUMBERS.poison_damage, nil, "poison") end
end

---A condition: you suffer from this ailment.
---@param ailment string
---@return Condition
function suffering(ailment)
  checks.name("ailment", checks.sort(ailment, "string", "`suffering`"))
  return condition("you suffer " .. ailment, function(me) return table.find(me.ailments, ailment) end)
end

rule "A stunned monster is easy to dodge" { dodge_value { is = NUMBERS.stunned_dodge }, when = suffering "stun" }

rule "A paralysed monster does not move" { monster_move { is = 0 }, when = suffering "paralysis" }

rule "A sleeping monster only grants the hunters their turns" {
  instead_of = behaviour,
  when = suffering "sleep",
  run = function(_, sleeper) core.log("{1} sleeps through it.", sleeper) end,
}

rule "Blastblight weakens armour" {
  armour { of = the_monster, plus = -NUMBERS.monster_blast },
  armour { of = hunter, element = false, plus = -NUMBERS.hunter_blast },
  when = suffering "blastblight",
}

rule "A stunned hunter lays a card face down" {
  after = affliction { of = hunter, ailment = "stun" },
  when = function(_, me) return me.hand.size > 0 and stamina.free_slots(me) > 0 end,
  run = function(_, me) stamina.spend(me) end,
}

rule "A paralysed hunter discards most of the hand" {
  after = affliction { of = hunter, ailment = "paralysis" },
  run = function(_, me)
    while me.hand.size > NUMBERS.paralysed_hand do
      local card = stamina.choose(me, "Discard which card?")
      core.move_card(card, me.discards)
      core.log("{1} discards {2}.", me, card)
    end
  end,
}

return ailments
