-- The filters that pick locations. A town or a zone is picked by its name in quotes.

local checks = require "stdlib.checks"
local data = require "beast.data"
local filters = require "stdlib.filters"
local things = require "stdlib.things"

---@class Place
---@field printed string[] Its habitats as the board shows them.
---@field token string The habitat of the token on it, if it has one.
---@field centre boolean

things.fields("place", { printed = {}, token = false, centre = false })

for _, habitat in ipairs(data.HABITATS) do
  things.fields("place", { [habitat] = false })
  checks.declare("habitat", habitat)
end

---A location that is forest now.
forest = filters.tagged("place", "forest")

---A location that is swamp now.
swamp = filters.tagged("place", "swamp")

---A location that is caves now.
caves = filters.tagged("place", "caves", "cave")

---A location that is a settlement now.
settlement = filters.tagged("place", "settlement")

---A location that the board prints as a settlement, whatever it is now.
town = any_place:that("", function(it) return table.find(it.printed, "settlement") end):called "town"

---The middle of the board.
the_centre = filters.tagged("place", "centre", "the centre", "the centre")

---Where you truly are.
your_location = any_place:here():called("your location", "your location")

---Your location, and each that is one road away.
nearby = any_place:nearby()
