-- The map's zones, redrawn so that each Beast has its own.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local things = require "stdlib.things"

table.insert(board.zones, { name = "Island", lies = "around Vintervik" })
things.fields("place", { Island = false })
checks.declare("place", "Island")
checks.declare("zone", "Island")

location(14) { zone = "Barum" }
for _, number in ipairs { 1, 2, 3, 13, 29, 30, 37 } do
  location(number) { zone = "Island" }
end
