-- The table of distances between all places, by the destination and then by the start.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"

local distances = {}

---On a board with more places, a table of all their distances would fill the memory.
local LARGE_BOARD = 200
local ASKS_THE_CORE = { __index = function(row, from) return from and core.distance(from, row.goal) end }

---Roads seldom change, so the earlier table is kept if its first and last rows still hold.
---@param earlier table<Place, table<Place, integer>>?
---@return table<Place, table<Place, integer>>
function distances.by_road(earlier)
  local steps, places = {}, core.places()
  if #places > LARGE_BOARD then
    for _, place in ipairs(places) do
      steps[place] = setmetatable({ goal = place }, ASKS_THE_CORE)
    end
    return steps
  end
  local function still_holds(goal)
    local was, now = earlier and earlier[goal] or {}, core.distances_to(goal)
    return not lists.find(places, function(place) return now[place] ~= was[place] end)
  end
  if earlier and still_holds(places[1]) and still_holds(places[#places]) then return earlier end
  for _, place in ipairs(places) do
    steps[place] = table.freeze(core.distances_to(place))
  end
  return steps
end

---A road that a rule has closed may open again, so it counts as so many steps.
local CLOSED = 6

---The same for a piece to which the rules close some roads. Nil if they close none.
---@param mover Piece
---@return table<Place, table<Place, integer>>?
function distances.for_mover(mover)
  local places, entrances, is_barred = core.places(), {}, false
  if not arrival.is_adjusted or #places > LARGE_BOARD then return nil end
  for _, from in ipairs(places) do
    for _, to in ipairs((select(2, core.exits(from)))) do
      local is_open = questions.answer(arrival, { of = mover, from = from, at = to, walked = true })
      entrances[to], is_barred = entrances[to] or {}, is_barred or not is_open
      entrances[to][from] = is_open and 1 or CLOSED
    end
  end
  if not is_barred then return nil end
  local steps = {}
  for _, goal in ipairs(places) do
    local row, waiting = { [goal] = 0 }, { goal }
    for _, to in ipairs(waiting) do
      for from, length in pairs(entrances[to] or {}) do
        if row[to] + length < (row[from] or math.huge) then
          row[from], waiting[#waiting + 1] = row[to] + length, from
        end
      end
    end
    steps[goal] = table.freeze(row)
  end
  return steps
end

return distances
