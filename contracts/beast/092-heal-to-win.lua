contract { game = "beast", number = 92, title = "Heal to Win", map = "Northern Expanse", kind = "classic" }

setup { beast = { starting_wounds(2) }, each_hunter = { grudges(2), items(1) } }

beast_wins { at_most(0, wounds), checked = heal { of = the_beast } }
hunters_win { dead(the_beast) }

option "counting" {
  text = "whether a night counts the whole game so far, or only its own day",
  choices = { "whole-game", "daily" },
  default = "whole-game",
}

local fed_today =
  either(at_least(3, today(kills(sheep))), at_least(2, today(kills(boar))), at_least(1, today(kills(bear))))
local hurt_today = at_least(1, today(damage_taken(the_beast)))

rule "A night's condition must have been met on that very day" {
  forbid(reward),
  when = option_is("counting", "daily"),
  unless = function(it) return holds(is(it.to, beast) and fed_today or hurt_today, it.to) end,
}

every_night {
  beast = { needs = either(killed(3, sheep), killed(2, boar), killed(1, bear)), gets = { heal(1) } },
  each_hunter = { needs = at_least(1, damage_taken(the_beast)), gets = { grudges(2), move_up_to(1) } },
}
final_night { winner = the_beast, day = 5 }

ruling "The Beast's setup shows only 2 wounds. It starts with them, and they do not count as dealt."
ruling "The hunters' ending is garbled. We read it as the Beast's death."
