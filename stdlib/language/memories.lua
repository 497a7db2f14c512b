-- What a contract keeps in mind without showing it: any value, and how often something has happened.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"
local rules = require "stdlib.rules"
local things = require "stdlib.things"

local memories = {}

---The fields that hold a memory.
---@type table<string, boolean>
memories.fields = {}

---@class Memory
---@field package field string
local Memory = { sort = "memory" }
Memory.__index = Memory
Memory.__tostring = function(self) return self.field end
checks.strict(Memory, {})

---Declares a place to keep a piece, a place, a text, a number or a list of these: `local last = memory "last target"`.
---No panel shows it, but it is no secret.
---@param name string
---@return Memory
function memory(name)
  checks.at_top "memory"
  checks.once(("the memory '%s'"):format(checks.sort(name, "string", "`memory`")), "Give this one another name.")
  local field = "memory of " .. name
  memories.fields[field] = true
  for _, class in ipairs { "game", "piece", "place" } do
    things.fields(class, { [field] = false })
  end
  return setmetatable({ field = field }, Memory)
end

---Inside a function, what it holds, or nil.
---@param thing (Piece|Place)? Each piece and each place has one of its own too.
---@return any
function Memory:value(thing) return (thing or game)[self.field] or nil end

---Inside a function, puts a value in it, or with nil empties it.
---@param value any
---@param thing (Piece|Place)?
function Memory:set(value, thing)
  local holder = thing or game
  holder[self.field] = value or nil
end

---An amount: how often something has happened, as in `tally("pawns taken", capture { by = you })`. The pattern is read
---for each player at that moment, and must be no secret.
---@param words string What it counts, in the plural.
---@param moment Pattern|Event
---@param field string? A number of the event to add up, such as "steps". By default, each time counts 1.
---@return Amount
function tally(words, moment, field)
  checks.at_top "tally"
  checks.once(("the tally '%s'"):format(checks.sort(words, "string", "`tally`")), "Give this one another name.")
  local pattern, name = patterns.from(checks.sort(moment, "pattern|event", "`tally`"), "`tally`"), "Tally of " .. words
  local happening = pattern.subject --[[@as Event]]
  if field and happening.fields[field] ~= "number" then
    checks.fail("`%s` has no number '%s' to add up.", happening.name, tostring(field))
  end
  rules.define_unlisted(name, {
    after = happening,
    run = function(it)
      local players = core.all_pieces "seat"
      local readers = lists.filter(players, function(you) return pattern.test(it, you) end)
      if not readers[1] then return end
      core.record(
        name,
        { round = game.round, amount = field and it[field] or 1, only = #readers < #players and readers or nil }
      )
    end,
  })
  return conditions.amount {
    one = words,
    many = words,
    changes_on = { happening },
    of = function(you, round)
      local reader = core.class_of(you) == "piece" and (assert(you).owner or you)
      return lists.sum(core.recorded(name, round), function(entry)
        local is_theirs = not (reader and entry.only) or table.find(entry.only, reader)
        return is_theirs and (not round or entry.round == round) and entry.amount
      end)
    end,
  }
end

return memories
