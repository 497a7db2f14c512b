contract {
  game = "beast",
  number = 19,
  title = "Disturbance of the Northern Gods",
  map = "Northern Expanse",
  kind = "classic",
  author = "Studio Midhall",
}

setup { beast = { grudges(4), buy_upgrade(1) }, each_hunter = { grudges(1) } }

beast_wins { dead(4, settler) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { grudges(1), summon(1) } },
  each_hunter = {
    needs = dealt(1, the_beast),
    gets = { grudges(1) },
    team_gets = { pick(2, hunter, build_watchtower) },
  },
}
second_night {
  beast = { needs = dead(1, settler:from "Jarlland"), gets = { summon(1), talents(2) } },
  each_hunter = { needs = none_dead(settler:from "Vintervik"), gets = { grudges(1), transform(your_location) } },
}
third_night {
  beast = { needs = dead(1, settler:from "New Elda"), gets = { ancient_power(1), grudges(2), summon(1) } },
  each_hunter = { needs = at_most(0, deaths(hunter)), gets = { free_upgrade(1) } },
}
final_night { winner = hunters }

ruling "On night 1 the first living hunter chooses which two hunters get a watchtower."
ruling "Vintervik's farmer still counts after becoming a noble."
