-- Wild animals that the Beasts steer from afar, and that a basilisk can lay low.

local influence = {}

influence.wild = either(boar, bear)

local laid_low = mark "laid low"

local SUMMONING = { "Adapt", "Animate", "Bolster", "Incite", "Strange Summons" }

---A card that has the summon icon.
influence.summoning_card = any_card:that(
  "has the summon icon",
  function(it) return table.find(SUMMONING, it.name) or it.name:find "^Summon " end
)

---A Beast summons by a card with the summon icon that it has copied, and so has not played.
influence.copied_summon = summon {
  with = function(name) return table.find(SUMMONING, name) and not cards_of("cards being played", name)[1] end,
}

-- The centre lies in the other zone too.
local far_off = influence.wild:at(either(any_place:except(your_zone), the_centre))
local stir = order_every(far_off:except(laid_low.pieces), one_of(move(1), attack()))
local get_back_up = each(far_off, laid_low:off())

influence.steer = in_your_zone { may(stir):titled "Influence", get_back_up }

local gaze = attack(either(enemy, influence.wild):nearby())
local petrify = on_hit(gaze, { lose_next_turn, only_if(you_are(influence.wild), laid_low:on()) })

summon_kind "basilisk" {
  action = "Petrify",
  gets = petrify:called "attack a nearby hunter, boar or bear, who loses their next turn",
}

return influence
