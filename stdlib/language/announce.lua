-- The word for writing to the log.

local core = require "stdlib.core"

---Inside a function, adds a line to everyone's log: `announce("{1} hears {2}.", you, it.by)`.
---@param template string
---@param ... any
function announce(template, ...) core.log(template, ...) end
