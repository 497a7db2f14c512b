contract {
  game = "beast",
  number = 108,
  title = "Attack on the Northern Settlements",
  map = "Northern Expanse",
  kind = "classic",
  author = "Studio Midhall",
}

setup { beast = { grudges(2), random_talents(2) }, each_hunter = { grudges(1) } }
offer_first_game()

beast_wins { dead(3, settler) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { ancient_power(1), summon(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = either(killed(1, boar), killed(1, settler)), gets = { grudges(2), summon(1) } },
  each_hunter = {
    needs = none_dead(settler:from "New Arkstead"),
    gets = { grudges(1) },
    team_gets = { pick(1, hunter, build_watchtower) },
  },
}
third_night {
  beast = { needs = dead(2, settler), gets = { per(kills(sheep), grudges(1)), per(kills(boar), talents(1)) } },
  each_hunter = { needs = dealt(3, the_beast), gets = { grudges(1) }, team_gets = { turn_one(farmer, noble) } },
}
final_night { winner = hunters }

ruling "Night 3 pays for every sheep and boar that the Beast or its summons have killed in the whole game."
ruling "On night 3 one farmer becomes a noble, not one for each hunter."
ruling "New Arkstead's farmer still counts after becoming a noble."
