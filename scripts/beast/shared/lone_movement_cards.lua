-- The movement cards as a shuffled deck, with some held face up. A card is "north", "east", "south", "west" or "stay".

local bags = require "beast.shared.token_bags"
local board = require "beast.rules.board"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local movement = {}

---@class Game
---@field movement_cards string[] Those held, oldest first.

things.fields("game", { movement_cards = {} })

---Inside a function, where a card leads from a place, if anywhere.
---@param from Place
---@param card string
---@return Place?
function movement.leads(from, card) return card ~= "stay" and core.exit(from, card) or nil end

---@class MovementDeck
---@field bag TokenBag
local MovementDeck = {}
MovementDeck.__index = MovementDeck

---Declares the deck. A contract can have one.
---@param parts { each_direction: integer, no_movement: integer, held_as: string } `held_as` is the title of a panel.
---@return MovementDeck
function movement.deck(parts)
  local counts = { stay = parts.no_movement }
  for _, exit in ipairs(board.DIRECTIONS) do
    counts[exit] = parts.each_direction
  end
  display.panel(
    parts.held_as,
    function() return game.movement_cards[1] and { { text = table.concat(game.movement_cards, ", ") } } or {} end
  )
  return setmetatable({ bag = bags.new("movement deck", counts) }, MovementDeck)
end

---Inside a function, draws a card and discards it. An empty deck is remade from all that is not held.
---@return string
function MovementDeck:flip()
  if self.bag:size() == 0 then
    self.bag:refill()
    for _, card in ipairs(game.movement_cards) do
      self.bag:remove(card)
    end
    core.log "The movement discards are shuffled."
  end
  local card = assert(self.bag:draw())
  core.log("Movement card: {1}.", card == "stay" and "No Movement" or card)
  return card
end

---Inside a function, draws until so many cards are held.
---@param count integer
function MovementDeck:draw_up_to(count)
  for _ = #game.movement_cards + 1, count do
    game.movement_cards = lists.with(game.movement_cards, self:flip())
  end
end

---Inside a function, the cards that are held, oldest first.
---@return string[]
function movement.held() return table.clone(game.movement_cards) end

---Inside a function, discards the newest such card that is held.
---@param card string
function movement.discard(card)
  local held = movement.held()
  for nth = #held, 1, -1 do
    if held[nth] == card then
      table.remove(held, nth)
      break
    end
  end
  game.movement_cards = held
end

---Inside a function, discards all that are held.
function movement.discard_all() game.movement_cards = {} end

---An effect for `setup`: your other cards go back in the box.
movement.box_hand = effect("put your cards back in the box", function(me)
  for _, card in ipairs(core.cards(me.hand)) do
    core.move_card(card, core.pile "the box" or core.add_pile("the box", true))
  end
end)

return movement
