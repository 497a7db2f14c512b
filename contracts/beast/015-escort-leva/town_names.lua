-- Giving a location another name, on the map, in menus and in the log.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"

local town_names = {}

---At the top of a contract, renames a town for the whole game, and gives the filter for it.
---@param printed string
---@param name string
---@return Filter
function town_names.rename(printed, name)
  checks.at_top "rename"
  checks.name("place", printed)
  local town = lists.find(board.places, function(it) return it.name == printed end)
    or checks.fail("`rename` needs the name of a town, but got '%s'.", printed)
  town.name = checks.sort(name, "string", "`rename`")
  checks.declare("place", name)
  return filters.from(name, "place", "`rename`")
end

return town_names
