-- Water beyond the southern edge of the board. Each zone has one stretch of it, a swamp location that is adjacent
-- to the zone's whole shore.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local walking = require "beast.rules.walking"
local zones = require "beast.rules.zones"

local water = {}

things.fields("place", { water = false })
for _, zone in ipairs(board.zones) do
  display.look(zone.name .. " Water", { icon = "waves" })
end

local DIVE, ASHORE = "dive", "ashore-"

---A stretch of the water.
water.stretch = filters.tagged("place", "water", "the water", "the water")

---The locations that have exactly `count` other locations below them in their column.
---@param count integer
---@return Filter
function water.above(count)
  return any_place:that(("has %d below it"):format(count), function(spot)
    local function is_below(other) return other.column == spot.column and other.row > spot.row end
    return not spot.water and #lists.filter(board.places, is_below) == count
  end)
end

---The lowest location of a column.
water.shore = water.above(0):called "shore location"

---@param zone string
local function add_stretch(zone)
  local shore, lowest = water.shore:keep(core.places(zone)), 0
  if not shore[1] then return end
  local columns = lists.map(shore, function(spot) return spot.column end)
  table.sort(columns)
  for _, printed in ipairs(board.places) do
    lowest = math.max(lowest, printed.row)
  end
  local fields = { water = true, swamp = true, printed = { "swamp" }, [zone] = true }
  local stretch = core.add_place(zone .. " Water", columns[math.ceil(#columns / 2)], lowest + 1, fields)
  for _, spot in ipairs(shore) do
    -- Only a location in several zones needs a second way in.
    core.set_exit(spot, core.exit(spot, DIVE) and DIVE .. "-" .. text.slug(zone) or DIVE, stretch)
    core.set_exit(stretch, ASHORE .. spot.number, spot)
  end
end

---An effect for the `board` of `setup`: adds the water, with roads to and from the shore.
water.add = effect("add each zone's water, a swamp adjacent to that zone's shore", function()
  for _, zone in ipairs(zones.all()) do
    add_stretch(zone)
  end
end)

---The ways of going in one direction, or standing still. Into the water is south, and out of it is north.
---@return Way[]
local function straight_ways()
  local exits_of = { north = {}, south = {} }
  for _, spot in ipairs(core.places()) do
    for _, exit in ipairs((core.exits(spot))) do
      local same_way = spot.water and exits_of.north or exit:find(DIVE, 1, true) and exits_of.south
      if same_way and not table.find(same_way, exit) then table.insert(same_way, exit) end
    end
  end
  return lists.map(
    board.DIRECTIONS,
    function(direction) return { exits = lists.extend({ direction, "stay" }, exits_of[direction] or {}) } end
  )
end

---An effect: move 2 in one direction, with No Movement allowed anywhere. The water lies south of the shore.
water.leap = effects.new {
  text = "move 2 in one direction, with No Movement allowed anywhere. The water lies south of the shore",
  asks = true,
  on_map = true,
  run = function(me, cause) return walking.go(me, { steps = 2, ways = straight_ways(), may_stand = true }, cause) end,
}

---For the `run` of a rule after `hidden_step`: a piece that has left the water is revealed where it lands.
---@param it { by: Piece, exit: string, with: string }
function water.surface(it)
  if it.exit:find(ASHORE, 1, true) then return hiding.reveal(it.by, it.with or nil) end
  local stretches = core.places "water"
  for _, spot in ipairs(water.shore:all()) do
    core.bar(it.by, ASHORE .. spot.number, stretches)
  end
end

return water
