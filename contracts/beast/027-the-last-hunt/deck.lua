-- The movement deck, which sends pieces in random directions. It has a single No Movement card.

local automata = require "beast.shared.automata"

local deck = {}

local cards = bag "movement deck" { north = 10, east = 10, south = 10, west = 10, stay = 1 }

---No Movement has been drawn. Once the rules have answered, another card takes its place.
deck.no_movement = event "no_movement"

function deck.shuffle()
  cards:refill()
  announce "The movement deck is shuffled."
end

---The first place in a direction that is not skipped, if the road goes so far.
---@param from Place?
---@param exit string
---@param skipped Filter?
---@return Place?
local function landing(from, exit, skipped)
  local passed, to = {}, from and road_from(from, exit)
  while to and skipped ~= nil and is(to, skipped) do
    if passed[to] then return nil end
    passed[to], to = true, road_from(to, exit)
  end
  return to
end

---Draws until a card leads somewhere. Where none could, it draws nothing.
---@param leads_to fun(exit: string): Place? Read anew for each card, since No Movement may change the board.
---@return Place? to
---@return string? exit
local function draw_a_way(leads_to)
  while leads_to "north" or leads_to "east" or leads_to "south" or leads_to "west" do
    if cards:size() == 0 then deck.shuffle() end
    local exit = assert(cards:draw())
    if exit == "stay" then
      announce "Movement card: No Movement."
      trigger(deck.no_movement)
    else
      local to = leads_to(exit)
      announce(to and "Movement card: {1}, to {2}." or "Movement card: {1}, which is ignored.", exit, to)
      if to then return to, exit end
    end
  end
  return nil, nil
end

---Where two cards lead from a place. One that reverses the one before is drawn again.
---@param from Place
---@param skipped Filter? Such places are jumped over.
---@return Place
function deck.follow(from, skipped)
  local last = nil
  for _ = 1, 2 do
    local to, exit = draw_a_way(
      function(way) return automata.OPPOSITE[way] ~= last and landing(from, way, skipped) or nil end
    )
    if not to then break end
    from, last = to, exit
  end
  return from
end

---Where one card sends a piece. Nil if it is hemmed in, or leaves the map meanwhile.
---@param wanderer Piece
---@param skipped Filter? Such places are jumped over.
---@return Place?
function deck.send(wanderer, skipped)
  return (draw_a_way(function(exit) return landing(wanderer.at, exit, skipped) end))
end

return deck
