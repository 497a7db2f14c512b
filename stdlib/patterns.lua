-- Patterns: `capture { by = pawn }` matches those captures whose field `by` is a pawn.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local patterns = {}

---Private.
---@class Subject
---@field sort string
---@field adjustments Adjustment[] The rules that change its answer. For an event, that is whether it may happen.
---@field is_spent boolean? One of them holds `once`.
---@field has_adjustments boolean The same as `is_adjusted`, but never nil.
---@field is_fixed boolean Whether `fixed` holds an answer.
---@field fixed_by_key table<string, any> The answers that depend on nothing but the name in the `key` field.
---@field deciding_tag ({ field: string, tag: string }|false)? The answer is yes just where that field has this tag.
---@field by_key table<string|true, Adjustment[]> Under `true` are those for any other name.
---@field instance table The metatable that makes a typo in `it.field` an error.

---An event or a question. Each field holds a "piece", "place", "card", "number", "boolean" or "table", or
---a name of some category, such as "cause".
---@class Subject
---@field name string
---@field fields table<string, string>
---@field actor string? The field that holds whoever acts.
---@field key string? A field that holds a name, by which to index the adjustments of a busy subject.
---@field usually any The answer that no rule has changed, or a function that gives it.
---@field is_adjusted boolean? Some rule can change its answer. Busy callers test this first, to spare the asking.
---@field is_usable boolean? The game calls `questions.use` where its answer takes effect, so a rule can hold `once`.
---@field fixed any Its answer, if no rule can make that depend on anything.

---Private.
---@class Pattern
---@field wanted table<string, any> As it was written.
---@field is any For a question, the answer to give instead, or a function that gives it.
---@field plus number? For a question, what to add to the answer.

---@class Pattern
---@field subject Subject
---@field test fun(it: table, you: Piece?): any
local Pattern = { sort = "pattern" }
Pattern.__index = Pattern

local PREPOSITIONS = { victim = "of", target = "on", at = "on", card = "of" }

---"turn end by the king".
---@param self Pattern
---@return string
function Pattern.__tostring(self)
  local words = { (self.subject.name:gsub("_", " ")) }
  for _, field in ipairs(lists.keys(self.wanted)) do
    local value = self.wanted[field]
    table.insert(
      words,
      ("%s %s"):format(PREPOSITIONS[field] or field, type(value) == "function" and "some" or text.a(tostring(value)))
    )
  end
  return table.concat(words, " ")
end

local THINGS = { piece = true, place = true, card = true }

---@alias PatternTest fun(it: table, you: Piece?): any

---@type PatternTest
local always = function() return true end
patterns.always = always

local has_tag = core.is

---Names and tags are by far the commonest, so they are tested without a call to a filter.
---@param field string
---@param holds string
---@param wanted any
---@param rest PatternTest?
---@return PatternTest
local function field_test(field, holds, wanted, rest)
  local what = ("`%s`"):format(field)
  if wanted == false then
    return function(it, you) return not it[field] and (not rest or rest(it, you)) end
  elseif type(wanted) ~= "function" and not THINGS[holds] then
    local is_plain = holds == "number" or holds == "boolean"
    checks.sort(wanted, is_plain and holds or "string", what)
    if not is_plain then checks.name(holds, wanted) end
    return function(it, you) return it[field] == wanted and (not rest or rest(it, you)) end
  end
  local test = type(wanted) == "function" and checks.test(wanted)
    or filters.from(wanted, holds --[[@as "piece"]], what).test
  local tag = filters.tags_tested[test]
  if tag then
    return function(it, you)
      local value = it[field]
      return value and has_tag(value, tag) and (not rest or rest(it, you))
    end
  end
  return function(it, you)
    local value = it[field]
    return value and test(value, you) and (not rest or rest(it, you))
  end
end

---@param subject Subject
---@param wanted table<string, any>
local function check_answer(subject, wanted)
  if subject.sort ~= "question" then return end
  local usual = type(subject.usually)
  if wanted.is ~= nil and wanted.plus then
    checks.fail("`%s` takes `is` or `plus`. With both, `plus` would be ignored.", subject.name)
  elseif wanted.plus and usual == "boolean" then
    checks.fail("`%s` is answered with yes or no, so it takes no `plus`. Use `allow` or `forbid`.", subject.name)
  elseif checks.sort_of(wanted.is) == "condition" then
    checks.fail("Lua would take '%s' as true, always. Put it after `when =` in the rule.", tostring(wanted.is))
  elseif wanted.is ~= nil and (subject.usually == true or usual == "number") then
    checks.sort(wanted.is, usual .. "|function", "`is`")
  end
end

---@param subject Subject
---@param wanted table<string, any>
---@return Pattern
function patterns.new(subject, wanted)
  local what = ("`%s`"):format(subject.name)
  checks.sort(wanted, "table", what)
  if wanted[1] ~= nil then checks.fail("%s takes named fields, such as `%s = ...`.", what, next(subject.fields)) end
  local pattern, test = { subject = subject }, nil
  -- The field that is added last is tested first. Names go last, since comparing them needs no call to the core.
  local fields = lists.keys(wanted)
  local function is_thing(field) return THINGS[subject.fields[field]] end
  local others = lists.filter(fields, function(field) return not is_thing(field) end)
  for _, field in ipairs(lists.extend(lists.filter(fields, is_thing), others)) do
    local holds, value = subject.fields[field], wanted[field]
    if holds then
      test = field_test(field, holds, value, test)
    elseif subject.sort == "question" and (field == "is" or field == "plus") then
      pattern[field] = field == "plus" and checks.sort(value, "number", "`plus`") or value
    else
      local known = lists.extend(lists.keys(subject.fields), subject.sort == "question" and { "is", "plus" } or {})
      checks.fail("%s has no field '%s'.%s", what, field, core.hint(field, known))
    end
  end
  if checks.is_strict then check_answer(subject, wanted) end
  pattern.test, pattern.wanted = test or always, wanted
  return setmetatable(pattern, Pattern)
end

---A bare event or question stands for the pattern that matches all of them.
---@param given any
---@param what string
---@return Pattern
function patterns.from(given, what)
  local sort = checks.sort_of(checks.sort(given, "pattern|event|question", what))
  return sort == "pattern" and given or patterns.new(given, {})
end

---Fills in what events and questions have in common.
---@param subject table
---@param name string
---@return any subject
function patterns.subject(subject, name)
  checks.at_top(subject.sort)
  local absent = { cancelled = false }
  for field in pairs(subject.fields) do
    absent[field] = false
  end
  setmetatable(absent, {
    __index = function(_, field)
      local hint = core.hint(tostring(field), lists.keys(subject.fields))
      checks.fail("`%s` has no field '%s'.%s", name, tostring(field), hint)
    end,
  })
  subject.name, subject.adjustments, subject.instance = name, {}, { __index = absent }
  subject.by_key, subject.fixed_by_key = { [true] = {} }, {}
  -- Reading a missing field of a table with a metatable is slow, so those that play reads are false and not nil.
  -- `is_adjusted`, `fixed` and `happens` must start as nil: Luau reads `global.field` once, as a file loads, unless it
  -- is nil then.
  subject.actor, subject.key = subject.actor or false, subject.key or false
  subject.has_adjustments, subject.is_fixed, subject.is_spent = false, false, false
  return subject
end

return patterns
