-- Marks that a contract can put on single pieces, for all to see.

local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local things = require "stdlib.things"

---@class Mark
---@field pieces Filter Those that have it.
---@field package field string
local Mark = { sort = "mark" }
Mark.__index = Mark
Mark.__tostring = function(self) return self.pieces.one end
checks.strict(Mark, {})

---Declares a mark, which no piece has at first: `local cursed = mark "cursed"`. `cursed.pieces` is then the filter
---for those that have it.
---@param name string An adjective.
---@return Mark
function mark(name)
  checks.at_top "mark"
  local field = "mark " .. checks.sort(name, "string", "`mark`")
  things.fields("piece", { [field] = false })
  return setmetatable({ field = field, pieces = filters.tagged("piece", field, name .. " piece") }, Mark)
end

---Inside a function, puts the mark on a piece, or with `false` takes it off.
---@param piece Piece
---@param on boolean
function Mark:set(piece, on) checks.sort(piece, "piece", "`:set`")[self.field] = on or nil end
