-- Tokens to collect
--
-- A piece with no health is a token. A counter can belong to each piece, or to each team.

local herb = piece "herb" { glyph = "+", icon = "herbs-bundle", colour = "green" }
local herbs = counter("herbs"):per_team()

setup { board = add(1, herb, either(3, 19, 44)) }

rule "A hunter who comes to a herb picks it" {
  after = arrival { of = hunter, at = location_with(herb) },
  gets = { remove_every(herb:here()), herbs:up(1) },
}

hunters_win { herbs:reaches(3) }
