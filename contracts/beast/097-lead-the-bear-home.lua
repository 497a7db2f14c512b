contract { game = "beast", number = 97, title = "Lead the Bear Home", map = "Drenched Lands" }

local prizes = require "beast.shared.prizes"

setup { beast = { grudges(1), summon(2) }, each_hunter = { grudges(2) } }

beast_wins { at_least(3, deaths(bear)) }
hunters_win { dead(the_beast) }
hunters_win { at("Vintervik", 1, bear), checked = turn_end { by = the_beast } }

rule "A bear follows each step or jump that a hunter makes from its location on their own turn" {
  after = arrival { of = hunter },
  when = function(it) return it.of == game.active and it.from end,
  run = function(it)
    for _, follower in ipairs(pieces_on(it.from, bear)) do
      send(follower, it.at, it.with)
    end
  end,
}
rule "A dead bear returns to where it started when a hunter's turn next begins" {
  after = turn_start { by = hunter },
  gets = { prizes.repopulate(bear) },
}

local unhurt_hunter = hunter:where(at_most(0, wounds)):called "unhurt hunter"
local bear_leader = hunter:at(location_with(bear)):called("hunter with a bear", "hunters with a bear")

first_night {
  beast = { needs = either(killed(3, sheep), there_is_no(unhurt_hunter)), gets = { summon(1), grudges(2) } },
  each_hunter = { needs = at_least(1, number_of(bear_leader)), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = at_least(1, deaths(either(hunter, bear))), gets = { ancient_power(1), grudges(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), random_items(1) } },
}
final_night { winner = the_beast }

ruling "There are only 2 bears, so each death counts, though the bear has returned. Night 2 counts deaths likewise."
ruling "Every bear there follows, and the hunter cannot leave one behind."
ruling "A bear that dies after the day's last hunter turn stays dead overnight."
ruling "Each hunter starts with 2 grudges. A dead hunter is not unhurt."
