contract { game = "beast", title = "Shipwreck", map = "Drenched Lands", author = "Studio Midhall" }

local shrink_vildmark = effect("take the centre out of Vildmark", function() place(14).Vildmark = false end)

setup {
  board = { remove_every(settler), add(2, farmer, 19), shrink_vildmark },
  beast = { grudges(1), place_summons(2, your_habitat:at "Vildmark") },
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }
hunters_win { at("Tiveden", 1, settler), checked = turn_end { by = the_beast } }

rule "A hunter who plays a red action card may first move every settler 1" {
  before = play { by = hunter, card = red_action_card },
  gets = { may(lead_every(settler, 1)) },
}

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { ancient_power(1), summon(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = killed(1, settler), gets = { grudges(2), talents(1) } },
  each_hunter = {
    needs = at("Vildmark", 1, settler),
    gets = { items(1) },
    team_gets = { turn_every(farmer:at "Vintervik", noble) },
  },
}
final_night { winner = the_beast }

ruling "The hunter may move some settlers and leave the others."
