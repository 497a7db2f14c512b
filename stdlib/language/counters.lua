-- Numbers that a contract keeps: one for the game, for each team or for each piece.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local storage = require "stdlib.storage"
local things = require "stdlib.things"

local counters = {}

---Private.
---@class Counter
---@field field string
---@field start number
---@field scope "piece"|"team"|false
---@field top number|false|nil
---@field is_unlisted boolean
---@field on_change (fun(value: number, piece: Piece?))|false Takes the place of storing a new value.

---@class Counter
---@field name string
---@field amount Amount Its value, for `at_least`, `per` and `most`.
local Counter = { sort = "counter" }
Counter.__index = Counter
Counter.__tostring = function(self) return self.name end
checks.strict(Counter, { "is_unlisted", "scope", "top", "on_change" })

---@type table<string, Counter>
local on_pieces = {}

---The counter that a field of pieces holds, if it holds one.
---@param field string
---@return Counter?
function counters.in_field(field) return on_pieces[field] end

---@param it Counter
---@return Counter
local function make_room(it)
  checks.at_top "counter"
  things.fields(it.scope == "piece" and "piece" or "game", { [it.field] = it.scope == "team" and {} or it.start })
  on_pieces[it.field] = it.scope == "piece" and it or nil
  return it
end

---Declares a number that starts at 0, and that everyone sees.
---@param name string
---@return Counter
function counter(name)
  local declared = storage.declare(Counter, name, "counter")
  declared.field, declared.start = "counter " .. name, 0
  declared.amount = conditions.amount { one = name, many = name, of = function(you) return declared:value(you) end }
  return make_room(declared)
end

---Each piece has its own: `local keys = counter("keys"):per_piece()`. In a condition or an effect it is yours.
---@return Counter
function Counter:per_piece()
  self.scope = "piece"
  return make_room(self)
end

---Each team has its own, which any piece of the team stands for.
---@return Counter
function Counter:per_team()
  self.scope, self.field = "team", "teams' counter " .. self.name
  return make_room(self)
end

---It starts at this number, and not at 0.
---@param value number
---@return Counter
function Counter:starting_at(value)
  self.start = checks.sort(value, "number", "`:starting_at`")
  return make_room(self)
end

---Keeps it out of the panel of goals: `local turns = counter("turns"):unlisted()`.
---@return Counter
function Counter:unlisted()
  self.is_unlisted = true
  return self
end

---@param it Counter
---@param piece any
---@return any
local function whose(it, piece)
  if not core.class_of(piece) then
    checks.fail("Each %s has its own '%s', so say whose is meant.", it.scope, it.name)
  end
  return piece
end

---Inside a function, its value.
---@param piece Piece? Whose, if each piece or team has its own.
---@return number
function Counter:value(piece)
  if not self.scope then return game[self.field] end
  if self.scope == "piece" then return whose(self, piece)[self.field] end
  return game[self.field][asking.seat_of(whose(self, piece)).team] or self.start
end

---@param it Counter
---@param value number
---@param piece Piece?
function counters.store(it, value, piece)
  if not it.scope then
    game[it.field] = value
  elseif it.scope == "piece" then
    whose(it, piece)[it.field] = value
  else
    local all = table.clone(game[it.field])
    all[asking.seat_of(whose(it, piece)).team] = value
    game[it.field] = all
  end
end

---Inside a function, gives it a value.
---@param value number
---@param piece Piece? Whose, if each piece or team has its own.
function Counter:set(value, piece)
  checks.sort(value, "number", "`:set`")
  if self.on_change then return self.on_change(value, piece) end
  counters.store(self, value, piece)
end

---Inside a function, changes it.
---@param change number
---@param piece Piece? Whose, if each piece or team has its own.
function Counter:add(change, piece) self:set(self:value(piece) + checks.sort(change, "number", "`:add`"), piece) end

---Tells everyone its value, unless it is unlisted.
---@param it Counter
---@param piece Piece?
function counters.announce(it, piece)
  if it.is_unlisted then return end
  if not it.scope then return core.log("“{1}” is now {2}.", it.name, it:value()) end
  local holder = it.scope == "team" and asking.seat_of(piece).team or piece
  core.log("“{1}” is now {2} for {3}.", it.name, it:value(piece), holder)
end

---@param it Counter
---@param change integer
---@return Effect
local function changing(it, change)
  return effects.new {
    text = ("%s “%s” by %d"):format(change < 0 and "lower" or "raise", it.name, math.abs(change)),
    gain = true,
    for_nobody = not it.scope,
    scaled = function(times) return changing(it, change * times) end,
    run = function(me)
      local was = it:value(me)
      local value = math.max(math.min(was, 0), was + change)
      if value == was then return false end
      it:set(value, me)
      if not it.on_change then counters.announce(it, me) end
    end,
  }
end

---An effect: it goes up by so much.
---@param count integer
---@return Effect
function Counter:up(count) return changing(self, checks.count(count, "`:up`")) end

---An effect: it goes down by so much, but not below 0.
---@param count integer
---@return Effect
function Counter:down(count) return changing(self, -checks.count(count, "`:down`")) end

---A condition: it stands at this value or higher.
---@param count integer
---@return Condition
function Counter:reaches(count)
  if checks.count(count, "`:reaches`") > (self.top or count) then
    checks.fail("'%s' can never reach %d, since its `top` is %d.", self.name, count, self.top)
  end
  return at_least(count, self.amount)
end

---@package
---@return string?
function Counter:shown()
  if self.is_unlisted then return nil end
  if not self.scope then return tostring(self:value()) end
  local parts = {}
  for _, holder in ipairs(self.scope == "team" and core.seats() or core.pieces()) do
    local value = self:value(holder --[[@as Piece]])
    local name = self.scope == "team" and holder.team
      or value ~= self.start
        and (holder.seat and holder.name or ("%s on %d"):format(holder.name, holder.last_seen.number))
    if name then lists.put(parts, { name = name, text = ("%s: %s"):format(name, value) }, "text") end
  end
  return parts[1] and table.concat(lists.map(parts, function(part) return part.text end), ", ")
end

return counters
