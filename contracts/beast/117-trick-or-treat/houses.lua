-- The houses: settlement tokens that the Beast lays out with no two adjacent.

local lists = require "stdlib.lists"

local houses = {}

local TOKENS = 12

---For each place, those that a token on it rules out: itself and its neighbours.
---@alias Reach table<Place, Place[]>

---@return Reach
local function reach_of_places()
  local reach = {}
  for _, spot in ipairs(any_place:all()) do
    reach[spot] = either(within(1, spot), table.unpack(neighbours(spot))):all()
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
    -- A dead end is always a safe choice: a token there rules out no more places than one beside it.
    if #near <= 2 then return fits(count - 1, left_after(free, spot, reach), reach) end
    if not tries or #near < #tries then tries = near end
  end
  return lists.find(tries or {}, function(spot) return fits(count - 1, left_after(free, spot, reach), reach) end) ~= nil
end

---The places for the next token that leave room for the rest.
---@param count integer How many are still to be laid, the next included.
---@param reach Reach
---@return Place[]
local function open_places(count, reach)
  local free = any_place:all()
  for _, taken in ipairs(settlement:all()) do
    free = left_after(free, taken, reach)
  end
  return lists.filter(free, function(spot) return fits(count - 1, left_after(free, spot, reach), reach) end)
end

---An effect. A location is offered only if it leaves room for the remaining tokens.
houses.lay = effect("lay 12 settlement tokens, none on or beside another settlement", function(me, cause)
  local reach = reach_of_places()
  for nth = 1, TOKENS do
    local words = ("lay settlement %d of %d where?"):format(nth, TOKENS)
    local spot = assert(choose_one(me, open_places(TOKENS - nth + 1, reach), words, cause.name))
    if trigger(habitat_change, { by = me, at = spot, into = "settlement", with = cause.name }) then
      announce("{1} lays a settlement token on {2}.", me, spot)
    end
  end
end)

return houses
