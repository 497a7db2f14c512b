contract { game = "beast", number = 47, title = "Polyps from the Dead", map = "Drenched Lands", beast = "Bolgin" }

setup { beast = { grudges(2) }, each_hunter = { grudges(2) } }

local all_settlers_dead = dead(3, settler)

beast_wins { all_settlers_dead }
hunters_win { dead(the_beast) }

rule "Each death on a swamp lets Bolgin summon" {
  after = death { of = being:except(watchtower), at = swamp },
  unless = all_settlers_dead,
  to = the_beast,
  gets = { may(summon(1)) },
}

first_night {
  beast = { needs = at_least(1, number_of(swamp:at "Ghastvik Fjord")), gets = { summon(1) } },
  each_hunter = { needs = none_dead(settler), team_gets = { transform_up_to(3, any_place) } },
}
second_night {
  beast = { needs = dead(2, settler), gets = { summon(3) } },
  each_hunter = { needs = there_is_no(polyp), gets = { move(3) } },
}
final_night { winner = hunters }

ruling "A polyp's death counts, but a watchtower's fall does not. Burst makes its swamp only after its deaths."
ruling "Night 1's new settlements are 3 for the whole team, anywhere on the map."
ruling "Night 2 needs a map with no polyp on that night, even if none was ever placed."
