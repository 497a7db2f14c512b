-- The Veteran, whom the hunters lead to Vintervik to open the secret passage.

local escorting = require "beast.shared.escorting"

local lair = require "lair"
local passage = require "passage"

local veteran = piece "Veteran" { like = noble, icon = "visored-helm" }
local rested = veteran:where(function(it) return not it.has_stepped end):called "Veteran"

rule "After playing a red card, a hunter may move the Veteran 1" {
  after = play { by = hunter, card = red_card },
  gets = { may(lead(1, rested, 1)) },
}
rule "Whatever moves him, the Veteran takes at most 1 step in a turn"(escorting.one_step_a_turn(veteran, figure))
rule "The Veteran cannot enter the Lair before the hunters can" {
  forbid(arrival { of = veteran, at = lair.place }),
  unless = passage.is_open,
}

local add_caves = effect("Vintervik also counts as caves", function() place("Vintervik").caves = true end)

rule "When the Veteran reaches Vintervik, the secret passage opens: Vintervik and the Lair are adjacent" {
  after = arrival { of = veteran, at = "Vintervik" },
  unless = passage.is_open,
  gets = { passage.open, add_caves },
}
rule "From then on Vintervik is also caves, even if it is transformed" {
  after = habitat_change { at = "Vintervik" },
  when = passage.is_open,
  gets = { add_caves },
}

ruling "The Veteran and the farmers move after the card's effect, wherever its player stands."
ruling "The Veteran is a noble in all else: he uncovers trails, and he can be killed, but he is no farmer."

return veteran
