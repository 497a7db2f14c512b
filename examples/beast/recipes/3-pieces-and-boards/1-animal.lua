-- A new animal
--
-- With `counts_as`, all that speaks of animals reaches it. `like = boar` would make it a kind of boar instead.

local elk = piece "elk" { counts_as = animal, health = 2, bounty = 3, plural = "elk", icon = "deer" }

setup { board = turn_every(bear, elk) }

rule "A wounded elk bolts 1 step, where the Beast's player chooses" {
  after = damage { to = elk:at(any_place) },
  run = function(it) give(beast:first(), lead(1, elk:at(it.at), 1), "Bolting") end,
}
