contract { game = "beast", title = "The Last Lights", map = "frozen-coast.toml", beast = "Hrimla" }

local parts = require "parts"

story "The grain ship is three days out, with all that the coast will eat until spring. Five beacons mark her way in."
story "Hrimla has learned what the fires are for."

-- Hunters light a beacon by claiming it, and the Beast puts it out.
local beacons = claimable "beacon" {
  on = either(1, 5, 15, 18, 27),
  by = either(figure, parts.skua),
  icon = "lighthouse",
  flavour = "A basket of coals on a pole, and everybody's hope.",
}

setup {
  board = turn_every(farmer:at "Saltness", noble),
  beast = place_summons(2, the_centre),
  each_hunter = grudges(2),
}

rule "A skua that comes to a beacon claims it for the Beast" {
  after = arrival { of = parts.skua, at = beacons.places },
  gets = beacons.take,
}
rule "A beacon that the Beast or a skua claims turns to ice" {
  after = claim { by = either(beast, parts.skua) },
  gets = lay_token(parts.ice, your_location),
}

beast_wins { at_least(3, number_of(beacons.yours)), dead(2, settler) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = killed(1, parts.seal), gets = summon(1) },
  each_hunter = { needs = at_least(2, number_of(beacons.yours)), gets = items(1) },
}
second_night {
  beast = { needs = dead(1, settler), gets = ancient_power(1) },
  each_hunter = { needs = dealt(1, the_beast), gets = move_up_to(2) },
}
final_night { winner = hunters }
