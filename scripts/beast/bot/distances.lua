-- The table of distances between all places.

local core = require "stdlib.core"
local questions = require "stdlib.questions"

local distances = {}

---The steps to one place, by the number of the place where they start. A list is far faster to read than a table of places.
---@alias Steps integer[]

---On a board with more places, a table of all their distances would fill the memory.
local LARGE_BOARD = 200
local ASKS_THE_CORE = { __index = function(row, from) return from and core.distance(core.place(from), row.goal) end }

---@return table<Place, integer>
function distances.numbers()
  local numbers = {}
  for number, place in ipairs(core.places()) do
    numbers[place] = number
  end
  return numbers
end

---Roads seldom change, so the earlier table is kept if its first and last rows still hold.
---@param earlier table<Place, Steps>?
---@return table<Place, Steps>
function distances.by_road(earlier)
  local steps, places = {}, core.places()
  if #places > LARGE_BOARD then
    for _, place in ipairs(places) do
      steps[place] = setmetatable({ goal = place }, ASKS_THE_CORE)
    end
    return steps
  end
  local function still_holds(goal)
    local was, now = earlier and earlier[goal] or {}, core.steps_to(goal)
    for number = 1, #places do
      if now[number] ~= was[number] then return false end
    end
    return true
  end
  if earlier and still_holds(places[1]) and still_holds(places[#places]) then return earlier end
  for _, place in ipairs(places) do
    steps[place] = table.freeze(core.steps_to(place))
  end
  return steps
end

---A road that a rule has closed may open again, so it counts as so many steps.
local CLOSED = 6

---The same for a piece to which the rules close some roads. Nil if they close none.
---@param mover Piece
---@return table<Place, Steps>?
function distances.for_mover(mover)
  local places, entrances, is_barred = core.places(), {}, false
  if not arrival.is_adjusted or #places > LARGE_BOARD then return nil end
  for number, from in ipairs(places) do
    for _, to in ipairs((select(2, core.exits(from)))) do
      local is_open, goal = questions.answer(arrival, { of = mover, from = from, at = to, walked = true }), to.number
      entrances[goal], is_barred = entrances[goal] or {}, is_barred or not is_open
      entrances[goal][number] = is_open and 1 or CLOSED
    end
  end
  if not is_barred then return nil end
  local steps = {}
  for number, goal in ipairs(places) do
    local row, waiting = table.create(#places), { number }
    row[number] = 0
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
