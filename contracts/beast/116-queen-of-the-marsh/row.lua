-- The row of movement cards: a limited hand of them, and showing only the row's first part.

local core = require "stdlib.core"

local row = {}

local EXITS = { "north", "east", "south", "west", "stay" }
local EACH_DIRECTION, NO_MOVEMENT = 3, 2

---@param exit string
---@return integer
local function owned(exit) return exit == "stay" and NO_MOVEMENT or EACH_DIRECTION end

---Inside a function, lets everyone count on it that a row holds no more cards than its Beast owns.
---@param me Piece
function row.note_limits(me)
  for _, exit in ipairs(EXITS) do
    if core.hidden_steps(me) > owned(exit) then core.ration(me, exit, owned(exit)) end
  end
end

---How many of a Beast's own movement cards for an exit are not in its row.
---@param me Piece
---@param exit string
---@return integer
function row.cards_left(me, exit)
  local left = owned(exit)
  for _, laid in ipairs(core.walk(me) or {}) do
    if laid == exit then left = left - 1 end
  end
  return left
end

panel "Movement cards" {
  each = beast,
  says = function(me)
    if not core.can_see(me.hand) then return nil end
    local parts = {}
    for nth, exit in ipairs(EXITS) do
      parts[nth] = ("%s %d"):format(exit, row.cards_left(me, exit))
    end
    local room = answer_to(supply, { of = "movement card", owner = me }) - value_of(movement_cards_laid, me)
    if room < math.huge then table.insert(parts, ("room for %d"):format(room)) end
    return table.concat(parts, ", ")
  end,
}

---@param quarry Piece
---@param place Place
---@return Piece?
local function token_on(quarry, place) return pieces_on(place, trail:of(quarry))[1] end

---Shows a row up to its last card that led into a place, and takes those cards and their trails away.
---@param quarry Piece
---@param place Place
local function catch_up(quarry, place)
  local exits, path = core.walk(quarry)
  local last = 0
  for nth, exit in ipairs(exits or {}) do
    if exit ~= "stay" and path[nth] == place then last = nth end
  end
  local shown, entered = core.catch_up(quarry, last)
  for nth, exit in ipairs(shown) do
    local token = exit ~= "stay" and token_on(quarry, entered[nth])
    if token then core.destroy(token) end
  end
  local still_up = {}
  for nth = 1, core.hidden_steps(quarry) do
    still_up[tostring(nth)] = (quarry.turned_up or {})[tostring(nth + last)]
  end
  quarry.turned_up = next(still_up) and still_up or nil
  announce("{1} is tracked as far as {2}. The movement cards were {3}.", quarry, place, shown)
end

---An effect: the marker of each hidden enemy with a trail on your location comes here. The cards that led
---here leave its row, with their trails, and it stays hidden.
row.follow_trails = effect("follow the trails here", function(me)
  for _, quarry in ipairs(rival:hidden():all(me)) do
    if me.at and token_on(quarry, me.at) then catch_up(quarry, me.at) end
  end
end)

return row
