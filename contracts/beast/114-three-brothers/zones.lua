-- The map's zones, redrawn so that each Beast has its own.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local things = require "stdlib.things"

table.insert(board.zones, { name = "Island", lies = "around Vintervik" })
things.fields("place", { Island = false })
checks.declare("place", "Island")
checks.declare("zone", "Island")

---These locations lie in this zone, and in no other.
---@param name string
---@param numbers integer[]
local function redraw(name, numbers)
  for _, number in ipairs(numbers) do
    for _, zone in ipairs(board.zones) do
      board.places[number].fields[zone.name] = zone.name == name or nil
    end
  end
end

redraw("Barum", { 14 })
redraw("Island", { 1, 2, 3, 13, 29, 30, 37 })
