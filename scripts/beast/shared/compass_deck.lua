-- The movement cards as a shuffled deck, which sends pieces in random directions.

local bags = require "beast.shared.token_bags"
local board = require "beast.rules.board"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"

local compass = {}

local OPPOSITE = { north = "south", east = "west", south = "north", west = "east" }

---A No Movement card is drawn. Once the rules have answered, another card takes its place.
compass.no_movement = events.new("no_movement", { fields = {} })

---@class CompassDeck
---@field cards TokenBag
local CompassDeck = {}
CompassDeck.__index = CompassDeck

---Declares the deck. When it runs out, all its cards are shuffled again.
---@param parts { each_direction: integer, no_movement: integer }
---@return CompassDeck
function compass.deck(parts)
  local counts = { stay = parts.no_movement }
  for _, exit in ipairs(board.DIRECTIONS) do
    counts[exit] = math.max(1, parts.each_direction)
  end
  return setmetatable({ cards = bags.new("movement deck", counts) }, CompassDeck)
end

---Inside a function, shuffles the drawn cards back in.
function CompassDeck:shuffle()
  self.cards:refill()
  core.log "The movement deck is shuffled."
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
---@param deck CompassDeck
---@param leads_to fun(exit: string): Place? Read anew for each card, since No Movement may change the board.
---@return Place? to
---@return string? exit
local function draw_a_way(deck, leads_to)
  while lists.find(board.DIRECTIONS, leads_to) do
    if deck.cards:size() == 0 then deck:shuffle() end
    local exit = assert(deck.cards:draw())
    if exit == "stay" then
      core.log "Movement card: No Movement."
      events.raise(compass.no_movement, {})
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
function CompassDeck:follow(from, cards, skipped)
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
function CompassDeck:send(wanderer, skipped)
  return (draw_a_way(self, function(exit) return landing(wanderer.at, exit, skipped) end))
end

return compass
