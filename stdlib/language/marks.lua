-- Marks that a contract can put on single pieces, for all to see.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local rules = require "stdlib.rules"
local storage = require "stdlib.storage"
local text = require "stdlib.text"
local things = require "stdlib.things"

local marks = {}

---@class Mark
---@field pieces Filter Those that have it.
---@field package field string
---@field package name string
---@field package is_unlisted boolean
---@field package is_unique boolean
local Mark = { sort = "mark" }
Mark.__index = Mark
Mark.__tostring = function(self) return self.pieces.one end
checks.strict(Mark, { "is_unlisted", "is_unique" })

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
  checks.sort(piece, "piece", "`:set`")
  if on and self.is_unique then self:clear() end
  piece[self.field] = on or nil
end

---Inside a function, takes the mark off every piece.
function Mark:clear()
  for _, it in ipairs(core.all_pieces(self.field)) do
    it[self.field] = nil
  end
end

---@param it Mark
---@param on boolean
---@return Effect
local function marking(it, on)
  return effects.new {
    text = (on and "become " or "stop being ") .. it.name,
    gain = true,
    run = function(me)
      if me[it.field] == on then return false end
      it:set(me, on)
      if not it.is_unlisted then core.log(on and "{1} is now {2}." or "{1} is no longer {2}.", me, it.name) end
    end,
  }
end

---An effect: you get the mark.
---@return Effect
function Mark:on() return marking(self, true) end

---An effect: you lose the mark.
---@return Effect
function Mark:off() return marking(self, false) end

---Only one piece has it at a time, so whoever gets it takes it from the other.
---@return Mark
function Mark:unique()
  self.is_unique = true
  return self
end

---It comes off every piece just before each such event: `local tired = mark("tired"):cleared_at(dawn)`.
---@param moment Pattern|Event
---@return Mark
function Mark:cleared_at(moment)
  checks.sort(moment, "pattern|event", "`:cleared_at`")
  local name = ("“%s” ends at each %s"):format(self.name, tostring(moment))
  rules.define_unlisted(name, { before = moment, run = function() self:clear() end })
  return self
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
  local holder = self.is_unique and not self.is_unlisted and core.all_pieces(self.field)[1]
  if holder and holder.seat then return holder.name end
  return marked[1]
    and text.tally(lists.map(marked, function(it) return ("%s on %d"):format(it.name, it.last_seen.number) end))
end

return marks
