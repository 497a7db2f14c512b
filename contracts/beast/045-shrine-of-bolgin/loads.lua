-- Pieces that carry other pieces. A panel shows every load.

local core = require "stdlib.core"
local choosing = require "beast.rules.choosing"
local display = require "stdlib.display"

local loads = {}

---Inside a function, what a piece carries.
---@param carrier Piece
---@return Piece[]
function loads.of(carrier) return core.pieces_in(carrier) end

---Inside a function, a piece picks another up.
---@param carrier Piece
---@param load Piece
function loads.pick_up(carrier, load)
  core.put(load, carrier)
  core.log("{1} now carries {2}.", carrier, choosing.names(loads.of(carrier)))
end

display.panel("Loads", function()
  local lines = {}
  for _, it in ipairs(core.pieces "being") do
    if core.count_in(it) > 0 then
      table.insert(
        lines,
        { lead = ("%s on %s:"):format(it.name, tostring(it.at)), text = choosing.names(loads.of(it)) }
      )
    end
  end
  return lines
end)

return loads
