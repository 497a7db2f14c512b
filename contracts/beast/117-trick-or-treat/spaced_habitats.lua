-- Habitat tokens that a player lays out with no two of a kind adjacent.

local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local spaced = {}

---For each place, those that a token on it rules out: itself and its neighbours.
---@alias Reach table<Place, Place[]>

---@return Reach
local function reach_of_places()
  local reach = {}
  for _, spot in ipairs(core.places()) do
    reach[spot] = core.distinct(lists.extend(core.within(spot, 1), core.leading_to(spot, 1)))
  end
  return reach
end

---@param free Place[]
---@param taken Place
---@param reach Reach
---@return Place[]
local function left_after(free, taken, reach)
  local left = table.clone(free)
  for _, near in ipairs(reach[taken]) do
    local position = table.find(left, near)
    if position then table.remove(left, position) end
  end
  return left
end

---Whether so many tokens fit on the free places. Some best layout has a token on or beside any given
---place, so only the place with the fewest free neighbours and those neighbours need trying.
---@param count integer
---@param free Place[]
---@param reach Reach
---@return boolean
local function fits(count, free, reach)
  if count == 0 or #free < count then return count == 0 end
  local tries = nil
  for _, spot in ipairs(free) do
    local near = lists.filter(reach[spot], function(other) return table.find(free, other) end)
    -- A token in a dead end rules out no more than one beside it would.
    if #near <= 2 then return fits(count - 1, left_after(free, spot, reach), reach) end
    if not tries or #near < #tries then tries = near end
  end
  return lists.find(tries or {}, function(spot) return fits(count - 1, left_after(free, spot, reach), reach) end) ~= nil
end

---The places for the next token that leave room for the rest.
---@param count integer How many are still to be laid, the next included.
---@param habitat string
---@param reach Reach
---@return Place[]
local function open_places(count, habitat, reach)
  local free = core.places()
  for _, taken in ipairs(core.places(habitat)) do
    free = left_after(free, taken, reach)
  end
  return lists.filter(free, function(spot) return fits(count - 1, left_after(free, spot, reach), reach) end)
end

---An effect: lay so many tokens of a habitat, none on or beside a location that has it: `lay(4, "swamp")`.
---A location is offered only if it leaves room for the remaining tokens.
---@param count integer
---@param habitat string
---@return Effect
function spaced.lay(count, habitat)
  checks.name("habitat", checks.sort(habitat, "string", "`lay`"))
  local tokens = text.some(checks.count(count, "`lay`"), habitat .. " token")
  return effect(("lay %s, none on or beside another %s"):format(tokens, habitat), function(me, cause)
    local reach = reach_of_places()
    for nth = 1, count do
      local words = ("lay %s %d of %d where?"):format(habitat, nth, count)
      local spot = choosing.one(me, open_places(count - nth + 1, habitat, reach), words, { name = cause.name })
      if not spot then return checks.fail("The map has no room for %s.", tokens) end
      if events.raise(habitat_change, { by = me, at = spot, into = habitat, with = cause.name }) then
        core.log("{1} lays a {2} token on {3}.", me, habitat, spot)
      end
    end
  end)
end

return spaced
