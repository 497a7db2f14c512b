-- Marks that a contract can put on single pieces, for all to see.

local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local things = require "stdlib.things"

local piece_marks = {}

---@class Mark
---@field pieces Filter Those that have it.
---@field set fun(piece: Piece, on: boolean) Inside a function, puts it on a piece or takes it off.

---Declares a mark, which no piece has at first.
---@param name string An adjective, such as "cursed".
---@return Mark
function piece_marks.new(name)
  local field = "mark " .. checks.sort(name, "string", "`new`")
  things.fields("piece", { [field] = false })
  return {
    pieces = filters.tagged("piece", field, name .. " piece"),
    set = function(piece, on) piece[field] = on or nil end,
  }
end

return piece_marks
