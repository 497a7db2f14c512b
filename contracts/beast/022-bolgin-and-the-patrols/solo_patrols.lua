-- What a hunter that walks a beat remembers: where it came from, and where it will return if it dies.

local core = require "stdlib.core"
local things = require "stdlib.things"

local patrols = {}

---@class Piece
---@field came_from Place? The location that it has just left.
---@field laid_up Place? Where it waits, dead, for the night.

things.fields("piece", { came_from = false, laid_up = false })

---Inside a function, where an exit leads a piece, unless there is no such road or it leads straight back.
---@param me Piece
---@param exit string
---@return Place?
function patrols.way_on(me, exit)
  local to = core.exit(me.at, exit)
  return to ~= me.came_from and to or nil
end

return patrols
