-- Amounts and conditions: phrases that measure the game, can say what they measure, and how far along it is.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local running = require "stdlib.guards.running"

local conditions = {}

---@class AmountParts
---@field one string What one unit is: "dead pawn".
---@field many string
---@field of fun(you: Piece?, round: integer?): number Given a round, a count of events keeps to that one.
---@field changes_on Event[]? The only events that can change it, if those are known.

---@class Amount: AmountParts
---@operator add(Amount): Amount
local Amount = { sort = "amount" }
Amount.__index = Amount
Amount.__tostring = function(self) return self.many end

---Private.
---@class ConditionParts
---@field conjunction string? The word that joins its parts.
---@field parts Condition[]?

---@class ConditionParts
---@field text string As a statement: "2 pawns are dead".
---@field holds fun(you: Piece?): boolean
---@field progress (fun(you: Piece?): string)?
---@field measure (fun(you: Piece?): Measure)? How far along it is, in numbers.
---@field changes_on Event[]?
---@field ways (fun(you: Piece?): number)[]? For bots, each way to meet it: how many steps that still lacks.

---@class Measure
---@field have number
---@field need number
---@field is_limit boolean? `have` must stay at or under `need`.

---@class Condition: ConditionParts
---@field measure fun(you: Piece?): Measure
---@field ways (fun(you: Piece?): number)[]
---@field progress fun(you: Piece?): string
local Condition = { sort = "condition" }
Condition.__index = Condition
Condition.__tostring = function(self) return self.text end

---Makes an amount.
---@param parts AmountParts
---@return Amount
function conditions.amount(parts)
  parts.of = running.part("", parts.of)
  return setmetatable(parts, Amount) --[[@as Amount]]
end

---Makes a condition.
---@param parts ConditionParts
---@return Condition
function conditions.new(parts)
  parts.holds = running.part("", parts.holds)
  parts.progress = parts.progress or function() return parts.text end
  parts.measure = parts.measure or function(you) return { have = parts.holds(you) and 1 or 0, need = 1 } end
  parts.ways = parts.ways or { function(you) return parts.holds(you) and 0 or 1 end }
  return setmetatable(parts, Condition) --[[@as Condition]]
end

---The same amount under another name.
---@param one string
---@param many string? If it differs.
---@return Amount
function Amount:called(one, many)
  local renamed = table.clone(self)
  renamed.one, renamed.many = checks.sort(one, "string", "`:called`"), checks.sort(many or one, "string", "`:called`")
  return renamed
end

---The same condition in other words. The goals still show how far along it is, and bots still work towards it.
---@param words string
---@return Condition
function Condition:called(words)
  local renamed = table.clone(self)
  renamed.text, renamed.conjunction = checks.sort(words, "string", "`:called`"), nil
  function renamed.progress(you)
    local it = self.measure(you)
    if it.is_limit then return it.have == 0 and words or ("%s (now %s)"):format(words, it.have) end
    return it.need > 1 and ("%s (%s of %s)"):format(words, math.min(it.have, it.need), it.need) or words
  end
  return renamed
end

---@param phrases (Amount|Condition)[]
---@return Event[]?
local function changes_of(phrases)
  local events = {}
  for _, phrase in ipairs(phrases) do
    if not phrase.changes_on then return nil end
    lists.extend(events, phrase.changes_on)
  end
  return events
end

---@param one Amount
---@param other Amount
---@return Amount
function Amount.__add(one, other)
  checks.sort(one, "amount", "`+`")
  checks.sort(other, "amount", "`+`")
  return conditions.amount {
    one = one.one .. " or " .. other.one,
    many = one.many .. " and " .. other.many,
    of = function(you, round) return one.of(you, round) + other.of(you, round) end,
    changes_on = changes_of { one, other },
  }
end

---Counts the events of one kind in the ledger.
---@param event Event
---@param one string
---@param many string
---@param weigh fun(entry: table, you: Piece?): any How much an entry counts. True is 1.
---@return Amount
function conditions.tally(event, one, many, weigh)
  return conditions.amount {
    one = one,
    many = many,
    changes_on = { event },
    of = function(you, round)
      local sum = 0
      for _, entry in ipairs(core.recorded(event.name, round)) do
        local weight = (not round or entry.round == round) and weigh(entry, you)
        sum = sum + (weight == true and 1 or weight or 0)
      end
      return sum
    end,
  }
end

---A condition: the amount is this much or more.
---@param count integer
---@param measured Amount
---@return Condition
function at_least(count, measured)
  checks.count(count, "`at_least`")
  checks.sort(measured, "amount", "`at_least`")
  local unit = count == 1 and measured.one or measured.many
  return conditions.new {
    text = count .. " " .. unit,
    holds = function(you) return measured.of(you) >= count end,
    ways = { function(you) return math.max(0, count - measured.of(you)) end },
    measure = function(you) return { have = measured.of(you), need = count } end,
    progress = function(you)
      local now = measured.of(you)
      return now > count and ("%s %s (%d needed)"):format(now, measured.many, count)
        or ("%s of %d %s"):format(now, count, unit)
    end,
    changes_on = measured.changes_on,
  }
end

---A condition: the amount is this much or less.
---@param count integer
---@param measured Amount
---@return Condition
function at_most(count, measured)
  checks.count(count, "`at_most`")
  checks.sort(measured, "amount", "`at_most`")
  local words = count == 0 and "no " .. measured.many or "at most " .. text.count(count, measured.one, measured.many)
  return conditions.new {
    text = words,
    holds = function(you) return measured.of(you) <= count end,
    ways = { function(you) return math.max(0, measured.of(you) - count) end },
    measure = function(you) return { have = measured.of(you), need = count, is_limit = true } end,
    progress = function(you) return measured.of(you) == 0 and words or ("%s (now %s)"):format(words, measured.of(you)) end,
    changes_on = measured.changes_on,
  }
end

---An amount: how many pieces on the map, or how many places, a filter picks.
---@param which Filter
---@return Amount
function number_of(which)
  checks.sort(which, "filter", "`number_of`")
  return conditions.amount { one = which.one, many = which.many, of = function(you) return #which:all(you) end }
end

---A condition: the filter picks something.
---@param which Filter
---@return Condition
function there_is(which)
  checks.sort(which, "filter", "`there_is`")
  return at_least(1, number_of(which)):called("at least one " .. which.one)
end

---A condition: the filter picks nothing.
---@param which Filter
---@return Condition
function there_is_no(which) return at_most(0, number_of(checks.sort(which, "filter", "`there_is_no`"))) end

---A condition: you are such a piece.
---@param which Filter
---@return Condition
function you_are(which)
  which = filters.from(which, "piece", "`you_are`")
  return condition("you are " .. text.a(which.one), function(you) return you and which.test(you, you) end)
end

---A condition: this one does not hold. Give it better words with `:called`.
---@param unwanted Condition
---@return Condition
function opposite(unwanted)
  checks.sort(unwanted, "condition", "`opposite`")
  return conditions.new {
    text = ("not (%s)"):format(unwanted.text),
    holds = function(you) return not unwanted.holds(you) end,
  }
end

---An amount: the sum of an amount over several pieces, as in `total(wounds, pawn)`.
---@param measured Amount
---@param which Filter
---@return Amount
function total(measured, which)
  checks.sort(measured, "amount", "`total`")
  which = filters.from(which, "piece", "`total`")
  return conditions.amount {
    one = ("%s of %s"):format(measured.one, which.many),
    many = ("%s of %s"):format(measured.many, which.many),
    of = function(you, round)
      return lists.sum(which:all(you), function(it) return measured.of(it, round) end)
    end,
  }
end

---@param parts Condition[]
---@return (fun(you: Piece?): number)[]
local function ways_to_any(parts)
  local ways = {}
  for _, part in ipairs(parts) do
    lists.extend(ways, part.ways)
  end
  return ways
end

---@param parts Condition[]
---@return fun(you: Piece?): number
local function way_to_all(parts)
  return function(you)
    local sum = 0
    for _, part in ipairs(parts) do
      local least = math.huge
      for _, lacks in ipairs(part.ways) do
        least = math.min(least, lacks(you))
      end
      sum = sum + least
    end
    return sum
  end
end

---@param parts Condition[]
---@param conjunction "and"|"or"
---@param words_of fun(part: Condition): string
---@return string
local function joined(parts, conjunction, words_of)
  local function bracketed(part)
    return (part.conjunction or conjunction) == conjunction and words_of(part) or ("(%s)"):format(words_of(part))
  end
  return text.list(lists.map(parts, bracketed), conjunction)
end

---@param parts Condition[]
---@param conjunction "and"|"or"
---@return Condition
local function combine(parts, conjunction)
  local decisive = conjunction == "or"
  return conditions.new {
    text = joined(parts, conjunction, tostring),
    conjunction = parts[2] and conjunction,
    parts = parts,
    changes_on = changes_of(parts),
    ways = decisive and ways_to_any(parts) or { way_to_all(parts) },
    measure = function(you)
      local met = lists.filter(parts, function(part) return part.holds(you) end)
      return { have = #met, need = decisive and 1 or #parts }
    end,
    holds = function(you)
      for _, part in ipairs(parts) do
        if part.holds(you) == decisive then return decisive end
      end
      return not decisive
    end,
    progress = function(you)
      return joined(parts, conjunction, function(part) return part.progress(you) end)
    end,
  }
end

---Any one of several filters, or of several conditions. Lua's own `or` would drop all but the first.
---@generic T: Filter|Condition
---@param first T|Place|string|integer
---@param ... T|Place|string|integer A name or a number will do for a filter.
---@return T
function either(first, ...)
  local sort = checks.sort_of(checks.sort(first, "filter|condition|string|number|place|piece", "`either`"))
  if sort ~= "condition" then return filters.either { first, ... } end
  checks.fields({ ... }, { "condition" }, "`either`")
  ---@cast first Condition
  return combine({ first, ... }, "or")
end

---A condition: all of these hold.
---@param first Condition
---@param ... Condition
---@return Condition
function all_of(first, ...)
  checks.sort(first, "condition", "`all_of`")
  checks.fields({ ... }, { "condition" }, "`all_of`")
  return combine({ first, ... }, "and")
end

---A condition of your own: `condition("it is day 2", function(you) return game.round == 2 end)`.
---@param words string
---@param test fun(you: Piece): any
---@return Condition
function condition(words, test)
  test = checks.test(checks.sort(test, "function", "`condition`"))
  return conditions.new {
    text = checks.sort(words, "string", "`condition`"),
    holds = function(you) return questions.purely(test, you) and true or false end,
  }
end

---An amount of your own: `amount("steps from home", function(you) return steps_between(you.at, you.origin) end)`.
---@param words string What it counts.
---@param of fun(you: Piece): number
---@return Amount
function amount(words, of)
  checks.sort(words, "string", "`amount`")
  checks.sort(of, "function", "`amount`")
  return conditions.amount { one = words, many = words, of = function(you) return questions.purely(of, you) end }
end

---Inside a function, whether a condition holds now: `if holds(at_least(2, number_of(pawn))) then`.
---@param wanted Condition
---@param you Piece?
---@return boolean
function holds(wanted, you) return checks.sort(wanted, "condition", "`holds`").holds(you) end

---Inside a function, what an amount comes to now: `value_of(wounds, me)`.
---@param measured Amount
---@param you Piece?
---@return number
function value_of(measured, you) return checks.sort(measured, "amount", "`value_of`").of(you) end

return conditions
