-- Where the hidden Beast has been: asking about one location, and showing the way there and no further.

local core = require "stdlib.core"

local visits = {}

local own_trail = trail:of(you)
local trailed = location_with(own_trail)

---How many hidden steps led to the first visit: 0 if everyone knows of one already, and nil if there was none.
---@param walker Piece
---@param spot Place
---@return integer?
local function steps_to(walker, spot)
  if walker.last_seen == spot or is(spot, trailed, walker) then return 0 end
  local _, path = core.walk(walker)
  return table.find(path or {}, spot)
end

---Inside a function, lets everyone know whether a piece has been on a location. After a yes, call `show_way`.
---@param walker Piece
---@param spot Place
---@return boolean
function visits.has_been(walker, spot)
  local steps = steps_to(walker, spot)
  if not steps then
    core.uncover(walker, { spot })
  elseif steps > 0 then
    core.visited(walker, spot)
  end
  return steps ~= nil
end

---Inside a function, shows a piece's movement cards up to its first visit to a location, and moves its marker
---there. Each settlement on that way gets one trail. Visits are remembered only by those trails.
---@param walker Piece
---@param spot Place
function visits.show_way(walker, spot)
  local way, steps = { walker.last_seen }, steps_to(walker, spot)
  if not steps then return end
  if steps > 0 then
    local exits, path = core.catch_up(walker, steps)
    announce("{1} shows the movement cards as far as {2}: {3}.", walker, spot, exits)
    table.move(path, 1, #path, 2, way)
  end
  for _, passed in ipairs(settlement:keep(way)) do
    if not is(passed, trailed, walker) then trigger(trail_found, { of = walker, at = passed }) end
  end
end

---Inside a function, takes a piece off the map with its trails. Its movement cards go back unseen.
---@param walker Piece
function visits.lift(walker)
  core.put(walker, nil)
  for _, token in ipairs(own_trail:all(walker)) do
    core.destroy(token)
  end
end

return visits
