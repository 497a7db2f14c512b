-- The ground itself: what is printed on a location, the token that covers it, and how the screen shows both.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local things = require "stdlib.things"

local ground = {}

---@class Place
---@field resolving boolean Its effects are under way.

things.fields("place", { resolving = false })

---The locations on which this kind of piece is printed, whether or not one stands there.
---@param kind Filter
---@return Filter
function ground.printed_with(kind)
  local words = ("shows a %s icon"):format(kind.one)
  return any_place:that(words, function(it) return board.places[it.number].piece == kind.tag end)
end

---Inside a function, lays a habitat token, in place of any that is there.
---@param where Place
---@param habitat string
---@param cause Cause
function ground.cover(where, habitat, cause)
  if events.raise(habitat_change, { at = where, into = habitat, with = cause.name }) then
    core.log("{1} gets a {2} token.", where, habitat)
  end
end

---Inside a function, leaves a location with no habitat at all.
---@param where Place
function ground.strip(where)
  for _, habitat in ipairs(data.HABITATS) do
    where[habitat] = nil
  end
end

---Inside a function, resolves a location's effects, unless they are under way: one of them may lead a piece
---away and back.
---@param where Place
---@param resolve fun()
function ground.visit(where, resolve)
  if where.resolving then return end
  where.resolving = true
  resolve()
  where.resolving = nil
end

---@class GroundIcon
---@field on Filter Where it shows.
---@field glyph string
---@field name string

---Shows icons on the map, in its legend and in the menus of places.
---@param icons GroundIcon[]
function ground.show(icons)
  local marks, legend, label = display.map.marks, display.map.legend, menus.labels.place
  local terrain = display.map.ground

  -- A centre that was stripped keeps the sign that the legend gives it.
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

  menus.labels.place = function(where)
    local icon = lists.find(icons, function(it) return it.on.test(where) end)
    local note = icon and icon.name or where.token and "under a token"
    return note and ("%s, %s"):format(label(where), note) or label(where)
  end
end

return ground
