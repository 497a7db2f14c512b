contract { game = "beast", number = 92, title = "Heal to Win", map = "Northern Expanse", kind = "classic" }

setup { beast = { starting_wounds(2) }, each_hunter = { grudges(2), items(1) } }

beast_wins { at_most(0, wounds), checked = heal { of = the_beast } }
hunters_win { dead(the_beast) }

local well_fed =
  either(at_least(3, today(kills(sheep))), at_least(2, today(kills(boar))), at_least(1, today(kills(bear))))

every_night {
  beast = { needs = well_fed, gets = { heal(1) } },
  each_hunter = { needs = at_least(1, today(damage_taken(the_beast))), gets = { grudges(2), move_up_to(1) } },
}
final_night { winner = the_beast, day = 5 }

ruling "The Beast's setup shows only 2 wounds. It starts with them, and they do not count as dealt."
ruling "The hunters' ending is garbled. We read it as the Beast's death."
ruling "Each night counts only that day's kills and damage, or one bear would earn all four."
