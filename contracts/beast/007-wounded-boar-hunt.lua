contract { game = "beast", number = 7, title = "Wounded Boar Hunt", map = "Drenched Lands" }

setup {
  board = { remove_every(sheep) },
  beast = { starting_wounds(2), ancient_power(1), grudges(2) },
  each_hunter = { starting_wounds(1), grudges(1) },
}

beast_wins { dead(5, boar), all_of(dead(3, boar), dead(1, bear)) }
hunters_win { dead(the_beast) }

card "Flare" {
  trigger = "the Beast attacks in your zone",
  before = { attack { by = beast, at = your_zone }, empty_attack { by = beast, at = your_zone } },
  gets = lead(1, either(boar, bear), 1),
}
upgrade "Heroic Speech" { now = turn_one(bear, boar) }
upgrade "Natural Instinct" {
  text = "when a boar dies on your turn, you may move 1",
  after = death { of = boar },
  when = function(_, me) return game.active == me end,
  gets = move(1),
}
upgrade "Culling" {
  text = "with 2 or more boars dead, Lurk moves 1 more",
  when = dead(2, boar),
  how_many { by = you, with = "Lurk", what = "steps", plus = 1 },
}

local near_a_boar = there_is(boar:nearby()):called "a boar is nearby"

first_night {
  beast = { needs = dealt(2, hunters), gets = { ancient_power(1), heal(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = killed(2, boar), gets = { talents(2) } },
  each_hunter = {
    needs = at_least(3, number_of(boar:called("living boar"):from "Vildmark")),
    gets = { grudges(2), only_if(near_a_boar, may(build_watchtower)) },
  },
}
final_night { winner = hunters }

ruling "The starting wounds were not dealt during the day, and count for no reward."
ruling "Flare moves one boar or bear, wherever it stands. A target that steps away still takes the damage."
ruling "A boar is from Vildmark if it started there, even as a bear. Night 2's watchtower goes on the hunter's location."
