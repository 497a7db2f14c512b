-- Finding dead pieces, and bringing them back. Requiring it does nothing.

local core = require "stdlib.core"
local events = require "stdlib.events"

local reviving = {}

---Inside a function, the dead pieces that a filter picks.
---@param which Filter
---@return Piece[]
function reviving.fallen(which) return which:keep(core.all_pieces "dead") end

---Inside a function, brings a piece that is dead or off the map onto a location, unhurt.
---@param it Piece
---@param where Place
function reviving.revive(it, where)
  it.dead, it.wounds = false, 0
  core.put(it, where)
  core.log("{1} returns on {2}.", it, where)
  events.raise(placement, { of = it, at = where })
end

return reviving
