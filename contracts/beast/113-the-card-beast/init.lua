contract { game = "beast", number = 113, title = "The Card Beast", kind = "solo", players = { 1, 2, 3 } }

local automata = require "beast.shared.automata"

local cards = seat "beast" { beast, scripted = true }

seating { seat "hunter1" { hunter, hunter, team = "hunters" }, cards }
seating { hunter_seat(1), hunter_seat(2), cards }
seating { hunter_seat(1), hunter_seat(2), hunter_seat(3), cards }

draft { players = 1, deal = 6 }
draft { players = 2, deal = 4 }
draft { players = 3, deal = 3, aside = 1 }

setup { each_hunter = { grudges(1), random_items(1) } }

rule "The hunters choose the Beast. It plays no cards, and buys no upgrades" {
  turn_order { is = function() return hunters:all() end },
  forbid(purchase { by = the_beast }),
  before = decision { kind = "character" },
  run = function(it) automata.hand_over(it, game.order[1], "Choose the Beast to hunt") end,
}
drop_rule "A kill pays its bounty"

-- The printed trap could leave the Beast with the fewest action cards for good, and then no hunter could pass.
card "Hexing Trap" { gets = effect("nothing, since the Beast plays no cards", function() end) }

local track = require "track"
require "turns"
require "nights"

beast_wins { dead(3, settler), there_is_no(sheep:at "Barum"), there_is_no(sheep:at "Vildmark"), dead(hunter) }
beast_wins { track.is_cold, checked = day_end }
hunters_win { dead(the_beast) }

ruling "The text names no map and no number of players. It is played on Drenched Lands by 2 or 3 hunters. A round is a day."
ruling "Our addition: the Beast keeps random cards in the draft, so that the hunters get as many as usual."
ruling "The hunters break every tie for the nearest or the weakest. Least health means the least that is left."
