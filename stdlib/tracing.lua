-- Notes of what happens and which rules have a say in it, for `why` and `trace`. The host makes a second
-- VM for this, so that play never pays for it.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

local tracing = {}

---Whether `why` or `trace` is looking on, so that `barred` is worth calling.
tracing.on = false

---"attack by Helga, target wolf".
---@param subject Subject
---@param it table
---@return string
local function describe(subject, it)
  local parts = {}
  for _, field in ipairs(lists.keys(subject.fields)) do
    local value = rawget(it, field)
    local part = value and subject.fields[field] ~= "table" and ("%s %s"):format(field, tostring(value))
    if part then table.insert(parts, field == subject.actor and 1 or #parts + 1, part) end
  end
  return (("%s %s"):format(subject.name, table.concat(parts, ", ")):gsub(" $", ""))
end

---@param value any
---@return boolean
local function is_finite(value) return type(value) == "number" and math.abs(value) ~= math.huge end

---Answers a question again, and finds the rule that had the last word.
---@param subject Subject
---@param it table
---@return Rule?
local function deciding_rule(subject, it)
  it.decided_by = false
  questions.answer(subject, it)
  return it.decided_by or nil
end

---The fields in which an option, or the question that bars it, names what it points at. The first one counts.
local POINTERS = {
  card = { "points_at", "card" },
  piece = { "points_at", "piece", "target" },
  place = { "points_at", "place", "to", "at" },
}
local CLASSES = lists.keys(POINTERS)

---@param option table
---@return Thing[]
local function things_in(option)
  local found = {}
  for _, class in ipairs(CLASSES) do
    local field = lists.find(POINTERS[class], function(it) return core.class_of(rawget(option, it)) == class end)
    found[#found + 1] = field and option[field]
  end
  return found
end

---Notes why something is not on the menu: for these words, or because of the answer to a question.
---@param what string The option as a player would call it.
---@param reason string|Subject
---@param it table? The question's fields.
---@param option Option? The card, piece or place that it would point at, for a screen to dim.
function tracing.barred(what, reason, it, option)
  local rule, thing = it and deciding_rule(reason --[[@as Subject]], it), option or it or {}
  core.bar_option(what, rule and rule.name or tostring(reason), rawget(thing, "verb"), things_in(thing))
  if rule then return core.trace("bar", what, rule.name, rule.defined_at) end
  local file, line = core.frame(2, "sl")
  core.trace("bar", ("%s: %s"):format(what, tostring(reason)), nil, file .. ":" .. line)
end

---@param subject Subject
---@param adjustment Adjustment
function tracing.watch_adjustment(subject, adjustment)
  local is, plus, rule = adjustment.is, adjustment.plus, adjustment.rule
  ---@param it table
  ---@param old any
  adjustment.is = function(it, old)
    local new = is
    if type(is) == "function" then new = is(it, old) end
    if is == nil then new = old + plus end
    if new == old then return new end
    it.decided_by = rule
    if is_finite(old) and is_finite(new) then
      core.trace("number", ("%s: %s becomes %s"):format(describe(subject, it), old, new), rule.name, rule.defined_at)
    end
    return new
  end
end

---@param subject Subject
---@param rule Rule
---@return Rule
function tracing.watch_rule(subject, rule)
  local watched = table.clone(rule)
  function watched.run(it, you)
    local before = table.clone(it)
    core.trace("rule", "", rule.name, rule.defined_at)
    rule.run(it, you)
    for _, field in ipairs(lists.keys(subject.fields)) do
      local old, new = before[field], it[field]
      if is_finite(old) and is_finite(new) and old ~= new then
        local words = ("%s: %s becomes %s"):format(describe(subject, before), field, new)
        core.trace("number", words, rule.name, rule.defined_at)
      end
    end
    core.trace "end"
  end
  return watched
end

---It must come before any script keeps these functions in a local.
function tracing.start()
  checks.at_top "tracing"
  tracing.on = true
  local raise, answer = events.raise, questions.answer

  ---@param event Event
  ---@param it table
  local function traced_raise(event, it)
    core.trace("event", describe(event, it))
    local happened = raise(event, it)
    if not happened then core.trace("note", "It does not happen.") end
    core.trace "end"
    return happened
  end

  ---@param subject Subject
  ---@param it table
  local function traced_answer(subject, it)
    it.decided_by = false
    local result = answer(subject, it)
    if result or subject.sort ~= "event" then return result end
    local rule, words = it.decided_by or nil, subject.key and it[subject.key] or text.capital(describe(subject, it))
    core.bar_option(tostring(words), rule and rule.name or "no rule allows it", subject.name, things_in(it))
    core.trace("bar", rule and words or words .. ": no rule allows it", rule and rule.name, rule and rule.defined_at)
    return result
  end

  events.raise, questions.answer = traced_raise, traced_answer
end

return tracing
