-- A hunter with a hound
--
-- A hunter can have summons too. They attack what hunters attack.

local ulf = character "Ulf" { role = hunter, health = 3, icon = "barbarian" }

summon_kind "hound" { of = ulf, count = 1, health = 2, glyph = "h", icon = "hound", action = "Sniff", gets = search() }

card "Whistle" { of = ulf, colour = "red", gets = one_of(place_summons(1, your_location), activate_summons) }
