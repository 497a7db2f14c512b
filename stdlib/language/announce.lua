-- The words for writing to the log.

local asking = require "stdlib.asking"
local core = require "stdlib.core"

---Inside a function, adds a line to everyone's log: `announce("{1} hears {2}.", you, it.by)`.
---@param template string
---@param ... any
function announce(template, ...) core.log(template, ...) end

---Inside a function, adds a line to the log of one player's team alone.
---@param who Piece|Seat|Filter
---@param template string
---@param ... any
function tell(who, template, ...) core.tell(asking.seat_of(who).team, template, ...) end
