contract {
  game = "beast",
  number = 99,
  title = "Hunter Bots, Hard",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
}

local levels = require "beast.shared.solo_bot_levels"

setup { each_hunter = { items(3) } }

beast_wins { dead(5, settler) }
hunters_win { dead(the_beast) }

levels.nights(items(3))
