contract {
  game = "beast",
  number = 100,
  title = "Hunter Bots, Medium",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
}

local hunter_bot_levels = require "beast.shared.hunter_bot_levels"

setup { beast = { grudges(2) }, each_hunter = { items(2) } }

beast_wins { dead(4, settler) }
hunters_win { dead(the_beast) }

hunter_bot_levels.nights(items(2))
