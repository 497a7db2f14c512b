-- Icons on the ground: what is printed on a location, and how the screen shows it. Requiring it changes nothing.

local board = require "beast.rules.board"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"

local ground_icons = {}

---The locations on which this kind of piece is printed, whether or not one stands there.
---@param kind Filter
---@return Filter
function ground_icons.printed_with(kind)
  local words = ("shows a %s icon"):format(kind.one)
  return any_place:that(words, function(it) return board.places[it.number].piece == kind.tag end)
end

---@class GroundIcon
---@field on Filter Where it shows.
---@field glyph string
---@field name string

---Shows icons on the map, in its legend, in the scene and in the menus of places.
---@param icons GroundIcon[]
function ground_icons.show(icons)
  local marks, legend, caption = display.map.marks, display.map.legend, menus.captions.place
  local terrain = display.map.ground

  -- A centre that has lost its habitats keeps the sign that the legend gives it.
  display.map.ground = function(where)
    local glyph = terrain(where)
    return where.centre and glyph.symbol == " " and { symbol = "◆", colour = "magenta" } or glyph
  end

  display.map.marks = function()
    local found = marks()
    for _, icon in ipairs(icons) do
      for _, where in ipairs(icon.on:all()) do
        table.insert(found, { place = where, symbol = icon.glyph, colour = "grey" })
      end
    end
    return found
  end

  display.map.legend = function()
    local lines = lists.map(icons, function(icon) return { lead = icon.glyph, text = icon.name, colour = "grey" } end)
    return lists.extend(legend(), lines)
  end

  display.refine {
    place = function(where, look)
      for _, icon in ipairs(icons) do
        if icon.on.test(where) then table.insert(look.marks, { name = icon.name }) end
      end
    end,
  }

  menus.captions.place = function(where)
    local icon = lists.find(icons, function(it) return it.on.test(where) end)
    local note = icon and icon.name or where.token and "under a token"
    return note and ("%s, %s"):format(caption(where), note) or caption(where)
  end
end

return ground_icons
