-- A Beast that swims
--
-- A rule can be about one character. This one has a habitat of her own, which she spreads by transforming and which
-- nobody else can enter.

local water = habitat "water" { glyph = "~", colour = "blue", icon = "waves", shape = "pool", scenery = "waves" }
local nykr = character "Nykr" { role = beast, health = 4, habitat = water, icon = "seahorse" }

card "Swim" { of = nykr, colour = "blue", gets = move_while(water, 4) }
card "Flood the Banks" { of = nykr, colour = "blue", gets = transform_up_to(1, nearby:except(settlement)) }
card "Drag Under" { of = nykr, colour = "red", habitat = water, gets = attack(being:nearby()) }

setup { board = lay_token(water, either(4, 33, 36)) }

rule "Only Nykr can enter water" { forbid(arrival { of = being:except(nykr), at = water }) }
