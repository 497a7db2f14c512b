contract {
  game = "beast",
  number = 34,
  title = "Hunter Bots, Easy",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
}

local levels = require "beast.shared.solo_bot_levels"

setup { beast = { grudges(4) }, each_hunter = { items(1) } }

beast_wins { dead(3, settler) }
hunters_win { dead(the_beast) }

levels.nights(items(1))
