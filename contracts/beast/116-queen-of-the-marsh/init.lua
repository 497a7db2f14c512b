contract {
  game = "beast",
  number = 116,
  title = "Queen of the Marsh",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = { 2, 3 },
  beast = { "Raaga", "Fangrir", "Esmeria" },
}

local refitting = require "beast.shared.refitting"
local rivals = require "beast.shared.rivals"

seating { beast_seat(1), beast_seat(2) }
seating { beast_seat(1), beast_seat(2), beast_seat(3) }
refitting.hand_out { "Raaga", "Fangrir", "Esmeria" }
draft { players = 2, deal = 6 }
draft { players = 3, deal = 4 }

setup {
  board = {
    refitting.box_every(item_card),
    refitting.box_cards { "Ensnare", "Rush", "Abrupt Decay", "Disappear", "Intuition" },
    add(2, watchtower, "Vintervik"),
    add(1, watchtower, "Tiveden"),
    add(1, watchtower, "Ghastvik Fjord"),
    rivals.random_leader,
  },
  each_beast = { grudges(1) },
}

ruling "The seats play Raaga, Fangrir and Esmeria, in that order. Our addition: the options can hand them out otherwise."

require "toads"
require "movement"
require "summons"
require "nights"
