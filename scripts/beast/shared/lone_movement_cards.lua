-- The movement cards as a shuffled deck, which sends pieces in random directions or deals cards to be held face up.
-- A card is "north", "east", "south", "west" or "stay".

local board = require "beast.rules.board"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local movement = {}

local OPPOSITE = { north = "south", east = "west", south = "north", west = "east" }

---`follow` or `send` has drawn No Movement. Once the rules have answered, another card takes its place.
movement.no_movement = events.new("no_movement", { fields = {} })

---@class Game
---@field movement_cards string[] Those held, oldest first.

things.fields("game", { movement_cards = {} })

---Inside a function, where a card leads from a place, if anywhere.
---@param from Place
---@param card string
---@return Place?
function movement.leads(from, card) return card ~= "stay" and core.exit(from, card) or nil end

---@class MovementDeck
---@field bag Bag
local MovementDeck = {}
MovementDeck.__index = MovementDeck

---Declares the deck. A contract can have one.
---@param parts { each_direction: integer, no_movement: integer, held_as: string? } `held_as` titles a panel.
---@return MovementDeck
function movement.deck(parts)
  local counts = { stay = parts.no_movement }
  for _, exit in ipairs(board.DIRECTIONS) do
    counts[exit] = math.max(1, parts.each_direction)
  end
  display.panel(
    parts.held_as or "Movement cards",
    function() return game.movement_cards[1] and { { text = table.concat(game.movement_cards, ", ") } } or {} end
  )
  return setmetatable({ bag = bag("movement deck")(counts) }, MovementDeck)
end

---Inside a function, remakes the deck from all the cards that are not held.
function MovementDeck:shuffle()
  self.bag:refill()
  for _, card in ipairs(game.movement_cards) do
    self.bag:remove(card)
  end
  core.log "The movement deck is shuffled."
end

---@param deck MovementDeck
---@return string
local function draw(deck)
  if deck.bag:size() == 0 then deck:shuffle() end
  return assert(deck.bag:draw())
end

---Inside a function, draws a card and discards it. An empty deck is shuffled first.
---@return string
function MovementDeck:flip()
  local card = draw(self)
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

---The first place in a direction that is not skipped, if the road goes so far.
---@param from Place?
---@param exit string
---@param skipped Filter?
---@return Place?
local function landing(from, exit, skipped)
  local passed, to = {}, from and core.exit(from, exit)
  while to and skipped and skipped.test(to) do
    if passed[to] then return nil end
    passed[to], to = true, core.exit(to, exit)
  end
  return to
end

---Draws until a card leads somewhere. Where none could, it draws nothing.
---@param deck MovementDeck
---@param leads_to fun(exit: string): Place? Read anew for each card, since No Movement may change the board.
---@return Place? to
---@return string? exit
local function draw_a_way(deck, leads_to)
  while lists.find(board.DIRECTIONS, leads_to) do
    local exit = draw(deck)
    if exit == "stay" then
      core.log "Movement card: No Movement."
      events.raise(movement.no_movement, {})
    else
      local to = leads_to(exit)
      core.log(to and "Movement card: {1}, to {2}." or "Movement card: {1}, which is ignored.", exit, to)
      if to then return to, exit end
    end
  end
  return nil, nil
end

---Inside a function, where so many cards lead from a place. One that reverses the one before is drawn again.
---@param from Place
---@param cards integer
---@param skipped Filter? Such places are jumped over.
---@return Place
function MovementDeck:follow(from, cards, skipped)
  local last = nil
  for _ = 1, cards do
    local to, exit = draw_a_way(
      self,
      function(way) return OPPOSITE[way] ~= last and landing(from, way, skipped) or nil end
    )
    if not to then break end
    from, last = to, exit
  end
  return from
end

---Inside a function, where one card sends a piece. Nil if it is hemmed in, or leaves the map meanwhile.
---@param wanderer Piece
---@param skipped Filter? Such places are jumped over.
---@return Place?
function MovementDeck:send(wanderer, skipped)
  return (draw_a_way(self, function(exit) return landing(wanderer.at, exit, skipped) end))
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
    core.move_card(card, decks.pile("the box", true))
  end
end)

return movement
