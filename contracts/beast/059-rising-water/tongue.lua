-- Nothing of Bolgin's deals damage: each attack is a pull, and only the water kills.

local refitting = require "beast.shared.refitting"

local pulling = require "pull"
local water = require "water"

local LASH = "pull (only on swamp)"
local lash = pulling(LASH, swamp)

rule "Bolgin and her polyps pull instead of attacking. An animal or settler pulled into the water drowns" {
  forbid(attack { by = either(beast, polyp) }),
}
upgrade "Withering Maw" {
  text = "your pulls reach 1 step further, in a straight line",
  attack_damage { by = you, is = 2 },
}

local TONGUE = "pull a nearby hunter, settler or animal to your location. "
  .. "In any pull, each ancient power that you spend adds 1 step of range, in a straight line"
card "Beastly Tongue" { gets = pulling(TONGUE, any_place) }
card "Engorge" { gets = pulling("pull", swamp) }
card "Rage" { gets = lash }
card "Brutality" { gets = in_any_order(lash, move(1)) }
card "Charge" { beast = in_any_order(lash, move(1)) }
card "Prowl" { beast = in_any_order(lash, talents(1)) }
card "Avarice" { beast = pulling(LASH, swamp, grudges(1)) }

local burst = effect("Burst: move 1, then transform every nearby location and die", function(me)
  give(me, { move_up_to(1), transform(nearby) }, "Burst")
  put_to_death(me, nil, "Burst")
end)
refitting.beast("Bolgin", { summon_actions = { move(1), lash, burst } })
rule "Burst deals no damage, and transforms every nearby location" { forbid(damage { with = "Burst" }) }

upgrade "Infestation" {
  text = "a drowning places a polyp on a shore location in your zone",
  after = kill { by = you },
  gets = { place_summons(1, water.shore:at(your_zone)) },
}

card "Hunter's Rest" { gets = { grudges(1), each(hunter:nearby(), heal(1)), lead_every(settler:nearby(), 1) } }
