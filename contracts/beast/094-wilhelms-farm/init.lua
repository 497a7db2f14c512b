contract {
  game = "beast",
  number = 94,
  title = "Wilhelm's Farm",
  map = "Drenched Lands",
  beast = "Bolgin",
  author = "WerteR",
}

local hunt_measures = require "beast.shared.hunt_measures"

local belly = require "belly"
local herding = require "herding"
require "toxic_traps"

local farm = named(8):called("Wilhelm's farm (8)", "Wilhelm's farm (8)")
local wilhelm = herding.wilhelm

setup {
  board = {
    lay_token("settlement", farm),
    belly.first_meal,
    remove_every(sheep:at "Vildmark"),
    turn_every(farmer, herding.kind),
  },
  beast = { grudges(3), random_talents(1) },
  each_hunter = { grudges(1), random_items(1) },
}

rule "The hunters start on Vintervik" { start_place { of = hunter, is = "Vintervik" } }

beast_wins { there_is_no(sheep:called("sheep on the map", "sheep on the map")), checked = kill { victim = sheep } }
hunters_win { dead(the_beast) }

local sheep_held = amount(
  "sheep (in the belly for Bolgin, on the farm for the hunters)",
  function(side) return is(side, beast) and #belly.pile:pieces() or #sheep:at(farm):all() end
)
local with_wilhelm = sheep:at(location_with(wilhelm))
local flock_gathered, watch_wilhelm =
  hunt_measures.milestone("4 sheep gathered with Wilhelm", at_least(4, number_of(with_wilhelm)))

rule "4 sheep are gathered once they have stood on Wilhelm's location, even if they leave it"(watch_wilhelm)

first_night {
  beast = {
    needs = at_nightfall(all_of(belly.pile:has(3, sheep), at_most(1, wounds))),
    gets = { one_of({ grudges(1), summon(1) }, transform_up_to(2, nearby)) },
  },
  each_hunter = {
    needs = either(at(farm, 1, sheep), flock_gathered),
    gets = { grudges(2) },
    team_gets = { transform_up_to(1, any_place) },
  },
}
second_night {
  beast = { needs = either(dealt(1, hunters), dealt(2, wilhelm)), gets = { random_talents(2), heal(1) } },
  each_hunter = { needs = either(belly.vomits:reaches(1), dealt(2, the_beast)), gets = { free_upgrade(1), grudges(2) } },
}
final_night { winner = ranked { most(sheep_held) } }

ruling "The forests 8 and 9 are equally far east, and the farm is 8. Wilhelm is the farmer who is printed on Vintervik."
ruling "Bolgin has devoured all the sheep when none is left on the map. Equal numbers on the last night are a draw."
ruling "“Up to 3 sheep” means that the belly holds 3. A line means “or”, in a reward too. Night 1's settlement goes anywhere."
