contract {
  game = "beast",
  number = 1,
  title = "The Great Cleansing",
  map = "Drenched Lands",
  kind = "classic",
  author = "Studio Midhall",
}

setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }
offer_first_game()

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { turn_one(noble, farmer) } },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = dead(1, settler:from "Vildmark"), gets = { ancient_power(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), items(1) } },
}
final_night { winner = hunters }

ruling "The Beast chooses which noble becomes a farmer."
