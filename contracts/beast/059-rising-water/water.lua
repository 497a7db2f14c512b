-- Water beyond the southern edge of the board. Each zone has one stretch of it, a swamp location that is adjacent
-- to the zone's whole shore.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local walking = require "beast.rules.walking"

local water = {}

water.DIRECTIONS = { "north", "east", "south", "west" }

local ZONES = { "Barum", "Vildmark" }
local DIVE, ASHORE = "dive", "ashore-"

for _, zone in ipairs(ZONES) do
  look(zone .. " Water") { icon = "waves" }
end

local flooded = memory "flooded"

---A stretch of the water.
water.stretch = any_place:where(function(spot) return flooded:value(spot) end):called("the water", "the water")

---The locations that have exactly `count` other locations below them in their column.
---@param count integer
---@return Filter
function water.above(count)
  return any_place:that(("has %d below it"):format(count), function(spot)
    local column, row, below = spot.column, spot.row, 0
    for _, other in ipairs(board.places) do
      if other.column == column and other.row > row then below = below + 1 end
    end
    return below == count and not flooded:value(spot)
  end)
end

---The lowest location of a column.
water.shore = water.above(0):called "shore location"

---@param zone string
local function add_stretch(zone)
  local shore, columns = water.shore:at(zone):all(), {}
  for nth, spot in ipairs(shore) do
    columns[nth] = spot.column
  end
  table.sort(columns)
  local lowest = water.shore:with_most(function(spot) return spot.row end):first()
  local fields = { swamp = true, printed = { "swamp" }, [zone] = true }
  local stretch = core.add_place(zone .. " Water", columns[math.ceil(#columns / 2)], lowest.row + 1, fields)
  flooded:set(true, stretch)
  for _, spot in ipairs(shore) do
    -- Only a location in several zones needs a second way in.
    core.set_exit(spot, road_from(spot, DIVE) and DIVE .. "-" .. zone:lower() or DIVE, stretch)
    core.set_exit(stretch, ASHORE .. spot.number, spot)
  end
end

---An effect for the `board` of `setup`: adds the water, with roads to and from the shore.
water.add = effect("add each zone's water, a swamp adjacent to that zone's shore", function()
  for _, zone in ipairs(ZONES) do
    add_stretch(zone)
  end
end)

---The ways of going in one direction, or standing still. Into the water is south, and out of it is north.
---@return Way[]
local function straight_ways()
  local ways, exits_of = {}, {}
  for nth, direction in ipairs(water.DIRECTIONS) do
    exits_of[direction] = { direction, "stay" }
    ways[nth] = { exits = exits_of[direction] }
  end
  for _, spot in ipairs(any_place:all()) do
    for _, exit in ipairs((core.exits(spot))) do
      local same_way = flooded:value(spot) and exits_of.north or exit:find(DIVE, 1, true) and exits_of.south
      if same_way and not table.find(same_way, exit) then table.insert(same_way, exit) end
    end
  end
  return ways
end

local LEAP = "move 2 in one direction, with No Movement allowed anywhere. The water lies south of the shore"

---@param me Piece
---@param cause Cause
local function leap(me, cause) return walking.go(me, { steps = 2, ways = straight_ways(), may_stand = true }, cause) end

water.leap = effect(LEAP, leap):skippable():like(move(2))

---For the `run` of a rule after `hidden_step`: a piece that has left the water is revealed where it lands.
---@param it { by: Piece, exit: string, with: string }
function water.surface(it)
  if it.exit:find(ASHORE, 1, true) then return give(it.by, reveal(), it.with) end
  local stretches = water.stretch:all()
  for _, spot in ipairs(water.shore:all()) do
    core.bar(it.by, ASHORE .. spot.number, stretches)
  end
end

return water
