contract {
  game = "beast",
  number = 102,
  title = "Solo Great Cleansing",
  map = "Drenched Lands",
  kind = "solo",
  players = 1,
}

require "beast.shared.scripted_hunters"

seating { seat "beast" { beast }, seat "hunters" { hunter, hunter, scripted = true } }

setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

-- A scripted seat chooses at random unless a rule says otherwise.
rule "Once the Beast has moved, each hunter starts on the northern, western or eastern settlement, at random" {
  start_place { of = hunter, is = settlement },
}

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { turn_one(noble, farmer) } },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = dead(1, settler:from "Vildmark"), gets = { ancient_power(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), items(1) } },
}
final_night { winner = hunters }

ruling "Leads are the printed grudge locations. They follow from every public clue, so a revealed Beast is the only one."
ruling "That the Beast must always move bars No Movement, even with Leap. It may still pass over a move on a card."
ruling "The Beast's path counts as its movement cards, so Unearth and Seer show its last step."
ruling "Each hunter gets a night's reward, so the pool gains two grudges."
ruling "The Beast chooses which noble becomes a farmer."
