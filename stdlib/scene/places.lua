-- The places of the scene.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local looks = require "stdlib.scene.looks"

local places = {}

---@param list Place[]
---@return integer[]
function places.numbers(list)
  return lists.map(list, function(place) return place.number end)
end

---What the legend says of a ground. A line of the same colour wins.
---@param legend Line[]
---@param ground { symbol: string, colour: string? }
---@return string?
local function terrain_of(legend, ground)
  local found
  for _, line in ipairs(legend) do
    if line.lead == ground.symbol then
      if line.colour == ground.colour then return line.text end
      found = found or line.text
    end
  end
  return found
end

---@param place Place
---@param legend Line[]
---@return table
local function shown(place, legend)
  local ground = display.map.ground(place)
  local terrain = terrain_of(legend, ground)
  local marks = lists.filter(looks.stored_badges(place), function(it) return it.name ~= terrain end)
  local look = looks.refined("place", place, { terrain = terrain, marks = marks })
  looks.by_name(look, place.name, look.terrain)
  return {
    number = place.number,
    name = place.name,
    column = place.column,
    row = place.row,
    roads = places.numbers(display.map.roads(place)),
    terrain = look.terrain or nil,
    region = display.map.region(place) or nil,
    icon = look.icon,
    colour = look.colour or ground.colour,
    shape = look.shape,
    scenery = look.scenery,
    marks = looks.of_badges(look.marks),
    ground = ground,
    glyphs = {},
  }
end

---@param legend Line[] It names the terrain of a game that does not.
---@return table[]
function places.all(legend)
  local all = lists.map(core.places(), function(place) return shown(place, legend) end)
  for _, mark in ipairs(display.map.marks()) do
    table.insert(all[mark.place.number].glyphs, { symbol = mark.symbol, colour = mark.colour or nil })
  end
  return all
end

return places
