-- Titan Shifter: the hunter becomes a Beast that they have killed.

local shifting = require "figure_shifting"
local words = require "words"

local shifter = {}

local defeated = pile "the defeated"
local titan = beast:that("", words.player.test)
local titan_side = either(titan, summons:of(titan))

rule "A Beast that the hunter kills on the hunter's own location waits among the defeated instead" {
  after = kill { by = hunter, victim = beast, at = your_location },
  run = function(it) defeated:add(it.victim) end,
}

shifter.earned = defeated:has(1, beast)

shifter.shift = effect(
  "Titan Shifter: become a defeated Beast, losing your items and keeping your grudges",
  function(me)
    shifting.become(me, ask(me, "become which Beast?", defeated:pieces()))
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
  return_place { of = titan, is = shifting.return_as_before },
  after = death { of = titan },
  run = function(it)
    shifting.discard_hand(it.of)
    it.of.grudges, it.of.powers = 0, 0
  end,
}
rule "Our addition: as a Beast you have no Hunt, so your attacks and your summons' begin with a search" {
  allow(blind_attack { by = titan_side }),
  after = attack_start { by = titan_side },
  gets = { search() },
}

ruling "Your Beast starts unhurt. You keep ancient powers and lose the hunter's upgrades. Its summons leave the map and are yours to place, and the other defeated Beasts join the reserve."

return shifter
