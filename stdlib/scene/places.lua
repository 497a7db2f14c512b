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

---@param place Place
---@param legend Line[]
---@return table
local function shown(place, legend)
  local ground = display.map.ground(place)
  local explained = lists.find(legend, function(it) return it.lead == ground.symbol and it.colour == ground.colour end)
    or lists.find(legend, function(it) return it.lead == ground.symbol end)
  local terrain = explained and explained.text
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
