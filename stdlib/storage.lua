-- What a contract can remember: piles and secrets. A script holds only their names. The contents
-- live in the game's state, so undo, saves and bots see them.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local text = require "stdlib.text"

local storage = {}

---Everything declared. Each can say what the viewer knows of it.
---@type { name: string, shown: fun(self: any): string? }[]
storage.all = {}

---@type table<string, true>
local is_taken = {}

---@generic T
---@param class T
---@param name string
---@param word string
---@return T
local function declare(class, name, word)
  checks.at_top(word)
  checks.sort(name, "string", ("`%s`"):format(word))
  if is_taken[name] then checks.fail("The name '%s' is taken by another pile, counter or secret.", name) end
  local store = setmetatable({ name = name }, class)
  is_taken[name] = true
  table.insert(storage.all, store)
  return store
end

storage.declare = declare

---@class NamedPile
---@field name string
local NamedPile = { sort = "named pile" }
NamedPile.__index = NamedPile
NamedPile.__tostring = function(self) return self.name end
checks.strict(NamedPile, {})

---Declares a pile of pieces off the map, which everyone sees.
---@param name string
---@return NamedPile
function pile(name) return declare(NamedPile, name, "pile") end

---Inside a function, puts a piece in the pile.
---@param piece Piece
function NamedPile:add(piece)
  core.put(piece, decks.pile(self.name, true))
  core.log("{1} goes into {2}.", piece, self.name)
end

---Inside a function, the pieces in the pile.
---@return Piece[]
function NamedPile:pieces()
  local held = core.pile(self.name)
  return held and core.pieces_in(held) or {}
end

---A condition: the pile holds at least so many such pieces.
---@param count integer
---@param which Filter
---@return Condition
function NamedPile:has(count, which)
  which = filters.from(which, "piece", "`:has`")
  local where = " in " .. self.name
  local function held(you) return #which:keep(self:pieces(), you) end
  return at_least(count, conditions.amount { one = which.one .. where, many = which.many .. where, of = held })
end

---@package
---@return string
function NamedPile:shown() return text.list(self:pieces()) end

---Inside a function, takes a piece out of the game for good.
---@param piece Piece
function remove_from_game(piece)
  core.log("{1} leaves the game.", piece)
  core.put(piece, nil)
end

---@class Secret
---@field name string
local Secret = { sort = "named secret" }
Secret.__index = Secret
Secret.__tostring = function(self) return self.name end
checks.strict(Secret, {})

---Declares a value that only the team that chooses it can see.
---@param name string
---@return Secret
function secret(name) return declare(Secret, name, "secret") end

---An effect: the recipient secretly chooses the value, perhaps anew. The others see only that they chose.
---@param choices Filter|any[]
---@return Effect
function Secret:choose(choices)
  checks.sort(choices, "filter|table", "`:choose`")
  return effects.new {
    text = "secretly choose " .. self.name,
    asks = true,
    run = function(me)
      local function members() return filters.members(choices, me) end
      local team, options, domain = asking.seat_of(me).team, peering.all_possible(members)
      if not checks.is_strict then domain = options end
      local query = { kind = "secret", text = "Choose " .. self.name, options = options, seen_by = team }
      local value = asking.ask(me, query)
      core.set_secret(core.secret(self.name) or core.add_secret(self.name), value, domain, team)
      core.log("{1} secretly chooses {2}.", me, self.name)
      core.tell(team, "{1} is {2}.", self.name, value)
    end,
  }
end

---Tells everyone one thing about a secret, and records that as a clue.
---@param value SecretValue
---@param measure fun(value: any): any
---@return any answer
function storage.disclose(value, measure)
  local answer = measure(value.value)
  local possible = lists.filter(core.possible_values(value), function(other) return measure(other) == answer end)
  core.narrow(value, possible, true)
  return answer
end

---Inside a function, works something out from the value and lets everyone know the result. This is the
---only way to read a secret: `lair:disclose(function(spot) return spot == me.at end)`.
---@param measure fun(value: any): any
---@return any result
function Secret:disclose(measure)
  checks.sort(measure, "function", "`:disclose`")
  local value = core.secret(self.name)
  if not value then return checks.fail("Nobody has chosen '%s' yet.", self.name) end
  return storage.disclose(value, measure)
end

---Inside a function, the values that it may still have, going by what everyone has been told.
---@return any[]
function Secret:suspects()
  local value = core.secret(self.name)
  return value and core.possible_values(value, true) or {}
end

---@package
---@return string?
function Secret:shown()
  local value = core.secret(self.name)
  return value and tostring(value.value or "secret")
end

return storage
