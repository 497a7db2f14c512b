-- A Beast with two forms and two kinds of summon
--
-- Cards can come and go. With several kinds of summon, the player chooses, unless a card names one.

local vespa = character "Vespa" { role = beast, health = 4, habitat = forest, icon = "wasp-sting" }
local winged = mark "winged"

local egg = summon_kind "egg" { of = vespa, count = 2, icon = "egg-clutch" }
summon_kind "drone" { of = vespa, count = 1, health = 2, icon = "bee", action = "Dart", gets = move(2) }

card "Lay" { of = vespa, colour = "blue", gets = place_summons(1, your_location, egg) }
card "Swarm" { of = vespa, colour = "blue", gets = summon(1) }
card "Moult" { of = vespa, colour = "red", gets = { winged:on(), gain_ability "Soar", lose_ability "Moult" } }
card "Soar" { deck = "ability", colour = "red", gets = move_up_to(3) }

trait "Once winged, you spring no traps" { of = vespa, forbid(spring { target = winged.pieces }) }
