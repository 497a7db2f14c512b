-- A new habitat
--
-- Traps can be set on it, cards can need it, and a Beast can have it as its own.

local ice = habitat "ice" { glyph = "#", colour = "white", icon = "snowflake-1", shape = "hexagon", scenery = "stones" }

location(3) { habitat = ice }
location(4) { habitat = ice }

rule "A hunter who walks onto ice may slide 1 further" {
  after = arrival { of = hunter, at = ice, walked = true },
  unless = function(it) return it.with == "Ice" end,
  gets = may(move(1)):titled "Ice",
}
