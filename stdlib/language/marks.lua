-- Marks that a contract can put on single pieces, for all to see.

local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local storage = require "stdlib.storage"
local text = require "stdlib.text"
local things = require "stdlib.things"

local marks = {}

---@class Mark
---@field pieces Filter Those that have it.
---@field package field string
---@field package name string
---@field package is_unlisted boolean
local Mark = { sort = "mark" }
Mark.__index = Mark
Mark.__tostring = function(self) return self.pieces.one end
checks.strict(Mark, { "is_unlisted" })

---@type table<string, Mark>
local by_field = {}

---Whether a piece's field holds a mark, and the mark's name unless it is unlisted.
---@param field string
---@return boolean
---@return string?
function marks.in_field(field)
  local found = by_field[field]
  return found ~= nil, found and not found.is_unlisted and found.name or nil
end

---Declares a mark, which no piece has at first: `local cursed = mark "cursed"`. `cursed.pieces` is then the filter
---for those that have it.
---@param name string An adjective.
---@return Mark
function mark(name)
  checks.at_top "mark"
  local field = "mark " .. checks.sort(name, "string", "`mark`")
  checks.once(("the mark '%s'"):format(name), "Give this one another name.")
  things.fields("piece", { [field] = false })
  local declared =
    setmetatable({ name = name, field = field, pieces = filters.tagged("piece", field, name .. " piece") }, Mark)
  table.insert(storage.all, declared)
  by_field[field] = declared
  return declared
end

---Inside a function, puts the mark on a piece, or with `false` takes it off.
---@param piece Piece
---@param on boolean
function Mark:set(piece, on)
  if checks.is_strict and on == nil then checks.fail "`:set` needs true or false after the piece." end
  checks.sort(piece, "piece", "`:set`")[self.field] = on or nil
end

---Keeps the pieces that have it out of the panel of goals, and shows no badge: `local moved = mark("moved"):unlisted()`.
---@return Mark
function Mark:unlisted()
  self.is_unlisted = true
  return self
end

---@package
---@return string?
function Mark:shown()
  local marked = not self.is_unlisted and self.pieces:all() or {}
  return marked[1]
    and text.tally(lists.map(marked, function(it) return ("%s on %d"):format(it.name, it.last_seen.number) end))
end

return marks
