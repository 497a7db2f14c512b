contract {
  game = "beast",
  number = 99,
  title = "Hunter Bots, Hard",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
}

local hunter_bot_levels = require "beast.shared.hunter_bot_levels"

setup { each_hunter = { items(3) } }

beast_wins { dead(5, settler) }
hunters_win { dead(the_beast) }

hunter_bot_levels.nights(items(3))
