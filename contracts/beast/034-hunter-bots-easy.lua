contract {
  game = "beast",
  number = 34,
  title = "Hunter Bots, Easy",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
}

local hunter_bot_levels = require "beast.shared.hunter_bot_levels"

setup { beast = { grudges(4) }, each_hunter = { items(1) } }

beast_wins { dead(3, settler) }
hunters_win { dead(the_beast) }

hunter_bot_levels.nights(items(1))
