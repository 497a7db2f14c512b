-- The 48 movement cards as one shuffled deck, from which pieces that no player runs draw one card at a time.

local core = require "stdlib.core"

local deck = {}

local NO_MOVEMENT = 8
local cards = bag("movement deck")({ north = 10, east = 10, south = 10, west = 10, stay = NO_MOVEMENT })

ruling "No source splits the 48 movement cards. We take 10 of each direction, and 8 of No Movement."

---Inside a function, shuffles every drawn card back in.
function deck.shuffle() cards:refill() end

---Inside a function, draws "north", "east", "south", "west" or "stay". An empty deck is shuffled first.
---@param me Piece
---@return string
function deck.draw(me)
  if cards:size() == 0 then deck.shuffle() end
  local exit = assert(cards:draw())
  core.log("{1} on {2} draws {3}.", me, me.at, exit == "stay" and "No Movement" or exit)
  return exit
end

---Inside a function, whether any card but No Movement is left.
---@return boolean
function deck.has_directions() return cards:size() > cards:size "stay" end

---Inside a function, shuffles only the drawn No Movement cards back in.
function deck.return_no_movement()
  for _ = cards:size "stay" + 1, NO_MOVEMENT do
    cards:add "stay"
  end
end

return deck
