contract { game = "beast", title = "The Long Frost", map = "frozen-coast.toml", beast = "Hrimla" }

local parts = require "parts"

story "The thaw is a month late. Each time that Hrimla feeds, the sea freezes a little further out."
story "Keep the fires fed for three more days, or there will be no spring at all."

-- Kills raise the frost, and fires lower it.
local frost = track "frost" {
  top = 5,
  icon = "thermometer-cold",
  flavour = "The harbour master cuts a notch for each boat that freezes in.",
  { at = 2, to = beast, gets = talents(1) },
  { at = 4, to = hunter, gets = items(1) },
}

setup { board = add(1, farmer, "Tarwick"), beast = grudges(1), each_hunter = grudges(2) }

rule "Each kill by the Beast raises the frost by 1" { after = kill { by = beast }, gets = frost:up(1) }
rule "If she kills a settler, it rises by 1 more" { after = kill { by = beast, victim = settler }, gets = frost:up(1) }

action "Feed the Fires" {
  who = hunter,
  when = standing_on(settlement),
  once_a = "day",
  takes = "red",
  costs = 1,
  gets = frost:down(1),
}

beast_wins { frost:reaches(5) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = killed(1, parts.seal), gets = grudges(1) },
  each_hunter = { needs = none_dead(settler), gets = grudges(1) },
}
second_night {
  beast = { needs = at_least(12, number_of(parts.ice)):called "12 locations of ice", gets = ancient_power(1) },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), heal(1) } },
}
final_night { winner = hunters }
