-- Titan Shifter: the hunter becomes a Beast that they have killed.

local lists = require "stdlib.lists"
local rules = require "stdlib.rules"
local words = require "words"

local shifter = {}

local former = memory "the figure that was given up for it"

---Takes a figure off the map, and its upgrades out of force.
---@param me Piece
function shifter.retire(me)
  for _, name in ipairs(me.upgrades) do
    rules.switch(name, me, false)
  end
  me.upgrades = {}
  remove_from_game(me)
end

---A player swaps their figure for a Beast that is off the map. It stands unhurt in their place,
---with its abilities and their grudges and ancient powers. It keeps their `role`, so their side's rewards are its own.
---@param me Piece
---@param body Piece
local function take_body(me, body)
  local where, hand = me.at, me.hand
  announce("{1} becomes {2}.", me, body)
  give(me, discard_hand)
  shifter.retire(me)
  for _, stray in ipairs(your_summons:all(body)) do
    remove_from_game(stray)
  end
  give(body, discard_hand)
  move_cards(body.spent, hand)
  me.hand, body.hand = body.hand, hand
  body.seat, body.team, body.role = me.seat, me.team, me.role
  former:set(me, body)
  body.dead, body.wounds, body.grudges, body.powers = false, 0, me.grudges, me.powers
  me.grudges, me.powers = 0, 0
  game.order = lists.map(lists.without(game.order, body), function(it) return it == me and body or it end)
  send(body, where)
end

local defeated = pile "the defeated"
local titan = beast:that("is yours", words.player)
local titan_side = either(titan, summons:of(titan))

rule "A Beast that the hunter kills on the hunter's own location waits among the defeated instead" {
  after = kill { by = hunter, victim = beast, at = your_location },
  run = function(it) defeated:add(it.victim) end,
}

shifter.earned = defeated:has(1, beast)

shifter.shift = effect(
  "Titan Shifter: become a defeated Beast, losing your items and keeping your grudges",
  function(me)
    take_body(me, ask(me, "become which Beast?", defeated:pieces()))
    for _, other in ipairs(defeated:pieces()) do
      words.reserve:add(other)
    end
  end
)

rule "As a Beast you use the Beast's half of action cards, and summons of either side can attack the other" {
  card_half { by = titan, is = "beast" },
  allow(attack { by = summons, target = enemy }),
}
rule "As a Beast you die and return as a hunter does" {
  return_place { of = titan, is = function(it) return answer_to(return_place, { of = former:value(it.of) }) end },
  after = death { of = titan },
  run = function(it)
    give(it.of, discard_hand)
    it.of.grudges, it.of.powers = 0, 0
  end,
}

option "scenting" {
  text = "Our addition: when on, the Beast that you become can find hidden enemies, though it has no Hunt",
  choices = { "off", "on" },
  default = "off",
}
rule "Only with `scenting` on: as a Beast, your attacks and your summons' begin with a search" {
  when = option_is("scenting", "on"),
  allow(blind_attack { by = titan_side }),
  after = attack_start { by = titan_side },
  gets = { search() },
}

ruling "Your Beast starts unhurt. You keep ancient powers and lose the hunter's upgrades. Its summons leave the map and are yours to place, and the other defeated Beasts join the reserve."

return shifter
