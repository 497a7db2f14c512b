-- Mara's hold on the farmers, and what the caves do to them.

local chilled = mark "chilled"

rule "After playing a blue card, Mara may move 2 farmers in Vildmark 1 step each" {
  after = play { by = the_beast, card = blue_card },
  gets = { may(lead(2, farmer:at "Vildmark", 1)) },
}
rule "A farmer who enters a cave takes a wound" {
  after = arrival { of = farmer },
  run = function(it)
    local in_a_cave = is(it.at, caves)
    chilled:set(it.of, in_a_cave)
    if in_a_cave then give(it.of, suffer(1)) end
  end,
}
rule "That wound does not heal at night while the farmer stays there" {
  forbid(night_healing { of = farmer:where(chilled.pieces) }),
  after = heal { of = chilled.pieces },
  run = function(it) chilled:set(it.of, false) end,
}

ruling "Mara may lead a farmer out of Vildmark, and controls him again only if he is brought back. Lure works anywhere."
ruling "A cave wounds a farmer whoever moved him, but not one who stood there when it became a cave. A card can heal the wound."
