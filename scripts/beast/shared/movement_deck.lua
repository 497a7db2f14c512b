-- The 48 movement cards as one shuffled deck, of which some may be held face up. A card is "north", "east", "south",
-- "west" or "stay". Requiring it adds the deck, and a ruling on what it holds.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local movement_deck = {}

---@class Game
---@field movement_cards string[] Those held, oldest first.

things.fields("game", { movement_cards = {} })

ruling "No source splits the 48 movement cards. We take 10 of each direction, and 8 of No Movement."

---The cards that are left to draw, as a bag.
movement_deck.left = bag "movement deck" { north = 10, east = 10, south = 10, west = 10, stay = 8 }

---Inside a function, remakes the deck from all the cards that are not held.
function movement_deck.shuffle()
  movement_deck.left:refill()
  for _, held in ipairs(game.movement_cards) do
    movement_deck.left:remove(held)
  end
  core.log "The movement deck is shuffled."
end

---Inside a function, shows the top card and discards it. An empty deck is shuffled first.
---@param me Piece? The piece that the log says it is drawn for.
---@return string
function movement_deck.draw(me)
  if movement_deck.left:size() == 0 then movement_deck.shuffle() end
  local exit = assert(movement_deck.left:draw())
  local name = exit == "stay" and "No Movement" or exit
  if me then
    core.log("{1} on {2} draws {3}.", me, me.at, name)
  else
    core.log("Movement card: {1}.", name)
  end
  return exit
end

---Inside a function, draws until so many cards are held.
---@param count integer
function movement_deck.draw_up_to(count)
  for _ = #game.movement_cards + 1, count do
    game.movement_cards = lists.with(game.movement_cards, movement_deck.draw())
  end
end

---Inside a function, the cards that are held, oldest first.
---@return string[]
function movement_deck.held() return table.clone(game.movement_cards) end

---Inside a function, discards the newest such card that is held.
---@param exit string
function movement_deck.discard(exit)
  local held = movement_deck.held()
  for nth = #held, 1, -1 do
    if held[nth] == exit then
      table.remove(held, nth)
      break
    end
  end
  game.movement_cards = held
end

---Shows the cards that are held in a panel of this title.
---@param title string
function movement_deck.show_held(title)
  display.panel(
    title,
    function() return game.movement_cards[1] and { { text = table.concat(game.movement_cards, ", ") } } or {} end
  )
end

return movement_deck
