-- Changing which zone a location lies in.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local redrawn = {}

---These locations lie in this zone, and in no other. A zone that the map lacks is added, and needs `lies`.
---@param name string
---@param parts { places: integer[], lies: string? } `lies` says where it is, for the screen.
function redrawn.zone(name, parts)
  checks.at_top "zone"
  checks.fields(parts, { places = "table", lies = "string" }, "A zone")
  if not lists.find(board.zones, function(zone) return zone.name == name end) then
    table.insert(board.zones, { name = name, lies = checks.sort(parts.lies, "string", "A new zone's `lies`") })
    things.fields("place", { [name] = false })
    checks.declare("place", name)
    checks.declare("zone", name)
  end
  for _, number in ipairs(parts.places) do
    checks.name("place", tostring(number))
    for _, zone in ipairs(board.zones) do
      board.places[number].fields[zone.name] = zone.name == name or nil
    end
  end
end

return redrawn
