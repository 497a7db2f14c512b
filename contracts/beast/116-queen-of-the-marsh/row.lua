-- The row of movement cards: a limited hand of them, and showing only the row's first part.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"

local row = {}

local EACH_DIRECTION, NO_MOVEMENT = 3, 2

---@param exit string
---@return integer
local function owned(exit) return exit == "stay" and NO_MOVEMENT or EACH_DIRECTION end

---Inside a function, lets everyone count on it that a row holds no more cards than its Beast owns.
---@param me Piece
function row.note_limits(me)
  for _, exit in ipairs(lists.with(board.DIRECTIONS, "stay")) do
    if core.hidden_steps(me) > owned(exit) then core.ration(me, exit, owned(exit)) end
  end
end

---How many of a Beast's own movement cards for an exit are not in its row.
---@param me Piece
---@param exit string
---@return integer
function row.cards_left(me, exit)
  local laid = lists.sum(core.walk(me) or {}, function(other) return other == exit end)
  return owned(exit) - laid
end

---@type fun(me: Piece): Line
local function line(me)
  local parts = lists.map(
    lists.with(board.DIRECTIONS, "stay"),
    function(exit) return ("%s %d"):format(exit, row.cards_left(me, exit)) end
  )
  local room = questions.answer(supply, { of = "movement card", owner = me }) - core.hidden_steps(me)
  if room < math.huge then table.insert(parts, ("room for %d"):format(room)) end
  return { lead = me.name .. ":", text = table.concat(parts, ", ") }
end

display.panel("Movement cards", function()
  return lists.map(lists.filter(core.pieces "beast", function(it) return core.can_see(it.hand) end), line)
end)

---@param quarry Piece
---@param place Place
---@return Piece?
local function token_on(quarry, place)
  return lists.find(core.pieces_in(place, "trail"), function(token) return token.owner == quarry end)
end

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
row.follow_trails = effects.new {
  text = "follow the trails here",
  on_map = true,
  run = function(me)
    for _, quarry in ipairs(rival:hidden():all(me)) do
      if token_on(quarry, me.at) then catch_up(quarry, me.at) end
    end
  end,
}

return row
