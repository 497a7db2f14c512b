contract {
  game = "beast",
  number = 42,
  title = "Four Settlers, Rich Beast",
  map = "Northern Expanse",
  kind = "classic",
}

setup { beast = { grudges(6), random_talents(2), buy_upgrade(1) }, each_hunter = { grudges(1) } }

beast_wins { dead(4, settler) }
hunters_win { dead(the_beast) }

local blank = effect("nothing, since the text has no reward here", function() announce "The reward is missing." end)

first_night {
  beast = { gets = { grudges(1), summon(1), talents(1) } },
  each_hunter = {
    needs = dealt(1, the_beast),
    gets = { grudges(1) },
    team_gets = { pick(1, hunter, build_watchtower) },
  },
}
second_night {
  beast = { needs = dead(1, settler:from "Jarlland"), gets = { summon(1), talents(2) } },
  each_hunter = {
    needs = none_dead(settler:from "Vintervik"),
    gets = { grudges(1) },
    team_gets = { pick(1, hunter, ancient_power(1)) },
  },
}
third_night {
  beast = { needs = all_of(dead(1, settler:from "New Elda"), dead(1, bear)), gets = { blank:unasked() } },
  each_hunter = { needs = at_most(0, deaths(hunter)), team_gets = { pick(2, hunter, free_upgrade(1)) } },
}
final_night { winner = hunters }

ruling "The Beast's condition for night 1 is blank, so it always gets that reward."
ruling "Vintervik's farmer still counts after becoming a noble."
