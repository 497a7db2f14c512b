-- What a scenario can tell the bots about its map, and how they score a unit's area by it.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"

local advice = {}

---@class HeadingParts
---@field by Filter The units.
---@field to Filter|string|integer The areas. The units go towards the nearest.
---@field worth number? What one step nearer is worth. A troop is worth about 3, and a step usually 1.

---@type { by: Filter, to: Filter, worth: number }[]
local headings = {}

---@type (fun(area: Place): integer?)[]
local capacities = {}

---Tells the bots where units should go. It changes no rule: `heading "Cross over" { by = french, to = "Ford" }`.
---@param name string
---@return fun(parts: HeadingParts)
function heading(name)
  checks.at_top "heading"
  checks.sort(name, "string", "`heading`")
  return function(parts)
    checks.fields(parts, { by = "filter", to = "filter|string|number", worth = "number" }, "A heading")
    local by, to =
      filters.from(parts.by, "piece", "A heading's `by`"), filters.from(parts.to, "place", "A heading's `to`")
    table.insert(headings, { by = by, to = to, worth = parts.worth or 1 })
  end
end

---Tells the bots how many units an area can hold unharmed, where that is fewer than fit. It changes no rule.
---@param most fun(area: Place): integer?
function safe_capacity(most)
  checks.at_top "safe_capacity"
  table.insert(capacities, checks.sort(most, "function", "`safe_capacity`"))
end

---How many more units can enter an area unharmed.
---@param area Place
---@return number
function advice.safe_room(area)
  local room = math.huge
  for _, most in ipairs(capacities) do
    room = math.min(room, (most(area) or math.huge) - core.count_in(area, "unit"))
  end
  return room
end

---@param from Place
---@param goals Place[]
---@return number
local function steps_to_nearest(from, goals)
  local least = goals[1] and math.huge or 0
  for _, goal in ipairs(goals) do
    least = math.min(least, areas_between(from, goal) or core.distance(from, goal) or #goals)
  end
  return least
end

local CLOSING_IN = 0.4

---Scores units and their areas in one position. It caches its results.
---@class Evaluator
---@field worth fun(who: Piece, area: Place): number The worth of having the unit in the area. Only differences count.
---@field weight fun(who: Piece): number How important the scenario's headings make a unit.

---@return Evaluator
function advice.evaluator()
  local goals, own, steps, enemy_areas = {}, {}, {}, { {}, {} }
  for _, area in ipairs(core.places_of "unit") do
    table.insert(enemy_areas[3 - core.pieces_in(area, "unit")[1].side], area)
  end
  local function headings_of(who)
    own[who] = own[who] or lists.filter(headings, function(it) return it.by.test(who, who) end)
    return own[who]
  end
  local function distance(area, list)
    steps[list] = steps[list] or {}
    steps[list][area] = steps[list][area] or steps_to_nearest(area, list)
    return steps[list][area]
  end
  return {
    weight = function(who)
      return lists.sum(headings_of(who), function(it) return math.max(0, it.worth) end)
    end,
    worth = function(who, area)
      local is_armed = who.attack ~= "" or who.shot ~= ""
      local total = is_armed
          and -CLOSING_IN * math.max(0, distance(area, enemy_areas[who.side]) - math.max(1, who.range))
        or 0
      for _, it in ipairs(headings_of(who)) do
        goals[it] = goals[it] or it.to:all(player_of(who))
        total = total - it.worth * distance(area, goals[it])
      end
      return total - (core.count_in(area, "Fire") > 0 and not who.fireproof and 1.5 or 0)
    end,
  }
end

return advice
