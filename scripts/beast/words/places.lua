-- Habitats, and the filters that pick locations. A town or a zone is picked by its name in quotes.

local checks = require "stdlib.checks"
local data = require "beast.data"
local display = require "stdlib.display"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local places = {}

---@class Place
---@field printed string[] Its habitats as the board shows them.
---@field token string The habitat of the token on it, if it has one.
---@field centre boolean

things.fields("place", { printed = {}, token = false, centre = false })

---How the map of a terminal draws each habitat.
---@type table<string, Glyph>
places.grounds = {}

---@class HabitatParts: Look
---@field glyph string? One character, for the map.
---@field flavour string?

local PARTS =
  { glyph = "string", icon = "string", colour = "string", shape = "string", scenery = "string", flavour = "string" }
local CORE_FIELDS = { "name", "number", "column", "row" }

---Declares a habitat, or changes the look of one, and gives the filter for it: `local ice = habitat "ice" { glyph = "*" }`.
---Boards, Beasts, cards and traps can then have it.
---@param name string
---@return fun(parts: HabitatParts): Filter
function habitat(name)
  checks.at_top "habitat"
  checks.sort(name, "string", "`habitat`")
  return function(parts)
    checks.fields(parts, PARTS, "A habitat")
    display.check_look(parts)
    local old = places.grounds[name]
    if not old and (things.has_field("place", name) or table.find(CORE_FIELDS, name)) then
      checks.fail("The name '%s' is taken. Give this habitat another.", name)
    end
    if not table.find(data.HABITATS, name) then table.insert(data.HABITATS, name) end
    things.fields("place", { [name] = false })
    checks.declare("habitat", name, "habitat")
    old = old or { symbol = name:match(utf8.charpattern), colour = "white" }
    places.grounds[name] = { symbol = parts.glyph or old.symbol, colour = parts.colour or old.colour }
    local shown = table.clone(parts) --[[@as table]]
    shown.glyph = nil
    display.look(name, shown)
    local declared = filters.tagged("place", name, name .. " location")
    declared.is_declaration = true
    return declared
  end
end

---A location that is forest now.
forest = habitat "forest" { glyph = "♣", colour = "green", icon = "pine-tree", shape = "disc", scenery = "trees" }

---A location that is swamp now.
swamp = habitat "swamp" { glyph = "≈", colour = "blue", icon = "reed", shape = "pool", scenery = "reeds" }

---A location that is caves now.
caves = habitat "caves" { glyph = "▲", colour = "grey", icon = "cave-entrance", shape = "hexagon", scenery = "peaks" }

---A location that is a settlement now.
settlement = habitat "settlement" {
  glyph = "⌂",
  colour = "yellow",
  icon = "viking-longhouse",
  shape = "house",
  scenery = "fields",
}

-- These have nouns of their own. And a lone `forest` in a script is a slip, though a lone declaration is none.
for noun, it in pairs { forest = forest, swamp = swamp, cave = caves, settlement = settlement } do
  it.one, it.many, it.is_declaration = noun, noun .. "s", nil
end

---A location that the board prints as a settlement, whatever it is now.
town = any_place:where(function(it) return table.find(it.printed, "settlement") end):called "town"

---The middle of the board.
the_centre = filters.tagged("place", "centre", "the centre", "the centre")

---Where you truly are.
your_location = any_place:here():called("your location", "your location")

---Your location, and each that is one road away.
nearby = any_place:nearby()

---Inside a function, the names of the habitats that a location has now.
---@param where Place
---@return string[]
function habitats_of(where)
  checks.sort(where, "place", "`habitats_of`")
  return lists.filter(data.HABITATS, function(name) return where[name] end)
end

return places
