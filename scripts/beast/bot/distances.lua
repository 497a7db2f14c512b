-- The table of distances between all places, by the destination and then by the start.

local core = require "stdlib.core"
local lists = require "stdlib.lists"

---On a board with more places, a table of all their distances would fill the memory.
local LARGE_BOARD = 200
local ASKS_THE_CORE = { __index = function(row, from) return from and core.distance(from, row.goal) end }

---Roads seldom change, so the earlier table is kept if its first and last rows still hold.
---@param earlier table<Place, table<Place, integer>>?
---@return table<Place, table<Place, integer>>
return function(earlier)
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
