-- Where a move's roads may lead, and the whole paths that one tap can stand for.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local trails = require "beast.rules.trails"

local paths = {}

---A tap further away would leave too much of the way to guesswork.
local LONGEST = 3

---@param ways Way[]
---@param exit string
---@param to Place
---@return Way[]
function paths.ways_after(ways, exit, to)
  return lists.filter(
    ways,
    function(way)
      return (not way.exits or table.find(way.exits, exit)) and (not way.places or table.find(way.places, to))
    end
  )
end

---@param it { by: Piece, with: string? } The move.
---@param from Place
---@param to Place
---@return boolean
function paths.may_enter(it, from, to)
  return questions.answer(arrival, { of = it.by, from = from, at = to, with = it.with })
end

---A shortest path to each place that is two or more steps away, but no more than so many.
---@param it { by: Piece, with: string? } The move.
---@param firsts Option[] The options for its next step.
---@param steps integer
---@param ways Way[]?
---@return Option[][]
function paths.beyond(it, firsts, steps, ways)
  local mover, found, open = it.by, {}, {}
  local is_reached = { [mover.at] = true }
  -- A hidden mover is never led past a lookout unless its player taps that place.
  local watched = questions.answer(secret_move, { by = mover }) and trails.watched(mover) or {}
  for _, first in ipairs(firsts) do
    local to = first.place
    if to and to == core.exit(mover.at, first.id or "") then
      table.insert(open, { path = { first }, ways = ways and paths.ways_after(ways, first.id, to) })
    end
    is_reached[to or mover.at] = true
  end
  for _, start in ipairs(open) do
    local from = start.path[#start.path].place
    local exits, places = core.exits(from)
    for nth = 1, #start.path < math.min(steps, LONGEST) and not table.find(watched, from) and #exits or 0 do
      local to = places[nth]
      local ways_left = start.ways and paths.ways_after(start.ways, exits[nth], to)
      if not is_reached[to] and (not ways_left or ways_left[1]) and paths.may_enter(it, from, to) then
        is_reached[to] = true
        table.insert(found, lists.with(start.path, { id = exits[nth], place = to }))
        table.insert(open, { path = found[#found], ways = ways_left })
      end
    end
  end
  return found
end

return paths
