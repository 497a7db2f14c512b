-- Questions: named, pure calculations whose answers rules can change. May this attack that? What is it worth?

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"

local questions = {}

local set_pure, switched_on = core.set_pure, core.switches

---One rule's change to an answer.
---@class Adjustment
---@field rule Rule
---@field test fun(it: table, you: Piece?): any
---@field wanted table<string, any> Its pattern, as it was written.
---@field is any
---@field plus number?
---@field switch (string|false)? The name of its rule, if that is `switched`.
---@field is_plain boolean? Where its pattern matches, the answer is `is`, with nothing more to work out.

---@class Question: Subject
---@overload fun(pattern: table): Pattern
local Question = { sort = "question" }
Question.__index = Question
Question.__call = patterns.new
Question.__tostring = function(self) return self.name end

---Declares a question.
---@param name string
---@param parts { fields: table<string, string>, actor: string?, key: string?, usually: any, is_usable: boolean? }
---@return Question
function questions.new(name, parts)
  return patterns.subject(setmetatable(parts, Question --[[@as table]]), name)
end

---Calls a script's function that may look at the game but not change it.
---@param look function
---@param ... any
---@return any
function questions.purely(look, ...)
  set_pure(true)
  local result = look(...)
  set_pure(false)
  return result
end

---Indexes an adjustment by the name that its pattern wants in the `key` field, or by every name if it wants none.
---@param subject Subject
---@param adjustment Adjustment
local function file_by_key(subject, adjustment)
  local by_key, name = subject.by_key, adjustment.wanted[subject.key]
  if type(name) == "string" then
    by_key[name] = by_key[name] or table.clone(by_key[true])
    table.insert(by_key[name], adjustment)
    local wants_more = lists.without(lists.without(lists.keys(adjustment.wanted), subject.key), "is")[1]
    subject.fixed_by_key[name] = nil
    if #by_key[name] == 1 and adjustment.is_plain and not adjustment.switch and not wants_more then
      subject.fixed_by_key[name] = adjustment.is
    end
    return
  end
  subject.fixed_by_key = {}
  for _, adjustments in pairs(by_key) do
    table.insert(adjustments, adjustment)
  end
end

---@param subject Subject
---@return { field: string, tag: string }|false
local function deciding_tag(subject)
  local only = not subject.adjustments[2] and subject.adjustments[1]
  if not (only and only.is_plain and only.is == true and not only.switch and subject.usually == false) then
    return false
  end
  local fields = lists.keys(only.wanted)
  local wanted = only.wanted[fields[1]]
  local tag = not fields[2] and checks.sort_of(wanted) == "filter" and filters.tags_tested[wanted.test]
  return tag and { field = fields[1], tag = tag } or false
end

---Adds an adjustment to a subject. If it always gives the same answer, that is kept as `fixed` and no rule is run.
---@param subject Subject
---@param adjustment Adjustment
function questions.add(subject, adjustment)
  local rule, is = adjustment.rule, adjustment.is
  adjustment.switch = rule.switched and rule.name
  adjustment.is_plain = is ~= nil and type(is) ~= "function" and not rule.applies
  table.insert(subject.adjustments, adjustment)
  if subject.key then file_by_key(subject, adjustment) end
  subject.is_adjusted, subject.has_adjustments, subject.fixed = true, true, nil
  subject.is_spent = subject.is_spent or rule.is_spent_by_use or false
  subject.is_fixed = adjustment.test == patterns.always and adjustment.is_plain == true and not rule.switched
  if subject.is_fixed then subject.fixed = is end
  subject.deciding_tag = deciding_tag(subject)
end

---For a question that is usually answered with no, a tag that a field must have for any rule to allow it.
---@param subject Subject
---@param field string
---@return string?
function questions.needed_tag(subject, field)
  local needed = nil
  for _, adjustment in ipairs(subject.adjustments) do
    local wanted = adjustment.wanted[field]
    local tag = type(wanted) == "table" and wanted.tag
    if adjustment.is ~= false and (not tag or needed and needed ~= tag) then return nil end
    needed = adjustment.is ~= false and tag or needed
  end
  return subject.usually == false and needed or nil
end

---@param adjustment Adjustment
---@param it table
---@param you Piece?
---@param answer any
---@return any
local function adjust(adjustment, it, you, answer)
  if adjustment.is_plain then return adjustment.is end
  local applies, is = adjustment.rule.applies, adjustment.is
  if applies and not applies(it, you) then return answer end
  if is == nil then return answer + adjustment.plus end
  if type(is) == "function" then return questions.purely(is, it, answer) end
  return is
end

---@param subject Subject
---@param name string? What its `key` field holds.
---@return Adjustment[]
local function adjustments_for(subject, name)
  return name and (subject.by_key[name] or subject.by_key[true]) or subject.adjustments
end

---Whether no rule bears on a subject just now. Busy callers ask this first, to spare the making of its fields.
---@param subject Subject
---@param name string? What its `key` field would hold.
---@return boolean
function questions.is_untouched(subject, name)
  if not subject.has_adjustments then return true end
  local adjustments = adjustments_for(subject, name)
  local switches = adjustments[1] and switched_on()
  for nth = 1, #adjustments do
    local switch = adjustments[nth].switch
    if not switch or switches[switch] then return false end
  end
  return true
end

---The answer to a question, or whether an event may happen.
---@param subject Subject
---@param it table
---@return any
function questions.answer(subject, it)
  if subject.is_fixed then return subject.fixed end
  setmetatable(it, subject.instance)
  local key = subject.key
  local name = key and it[key]
  if name then
    local fixed = subject.fixed_by_key[name]
    if fixed ~= nil then return fixed end
  end
  local answer = subject.usually
  if type(answer) == "function" then answer = answer(it) end
  if not subject.has_adjustments then return answer end
  local actor_field, actor, switches = subject.actor, nil, nil
  if actor_field then actor = it[actor_field] end
  local adjustments = adjustments_for(subject, name)
  for position = 1, #adjustments do
    local adjustment = adjustments[position]
    local switch = adjustment.switch
    if switch then
      switches = switches or switched_on()
      local holders = switches[switch]
      if holders then
        for _, you in ipairs(holders) do
          if adjustment.test(it, you) then answer = adjust(adjustment, it, you, answer) end
        end
      end
    elseif adjustment.test(it, actor) then
      answer = adjust(adjustment, it, actor, answer)
    end
  end
  return answer
end

---The things for which the answer is yes, with each in turn in one field. Where a tag alone decides, no rule is run.
---@generic T
---@param subject Subject
---@param field string
---@param things T[]
---@param others table The other fields.
---@return T[]
function questions.keep(subject, field, things, others)
  local deciding = subject.deciding_tag
  if deciding and deciding.field == field then return core.having(things, deciding.tag) end
  return lists.filter(things, function(thing)
    local it = table.clone(others)
    it[field] = thing
    return questions.answer(subject, it)
  end)
end

---The answer to a question, at the moment when it takes effect. A rule that holds `once` is used up by that.
---@param subject Subject
---@param it table
---@return any
function questions.use(subject, it)
  local answer = questions.answer(subject, it)
  if not subject.is_spent then return answer end
  for _, adjustment in ipairs(subject.adjustments) do
    local rule = adjustment.rule
    for _, you in ipairs(rule.is_spent_by_use and switched_on()[rule.name] or {}) do
      if adjustment.test(it, you) and (not rule.applies or rule.applies(it, you)) then
        core.set_holders(rule.name, lists.without(switched_on()[rule.name], you))
      end
    end
  end
  return answer
end

---Inside a function, what the rules answer to a question: `answer_to(health, { of = me })`.
---@param asked Question|Event For an event, the answer is whether it may happen.
---@param fields table?
---@return any
function answer_to(asked, fields)
  local it = table.clone(checks.sort(fields or {}, "table", "`answer_to`"))
  return questions.answer(checks.sort(asked, "question|event", "`answer_to`"), it)
end

---@param given any
---@param answer boolean
---@param word string
---@return Pattern
local function verdict(given, answer, word)
  local pattern = table.clone(patterns.from(given, word))
  if type(pattern.subject.usually) == "number" then
    checks.fail("`%s` is a number, so %s cannot change it. Give it `is` or `plus`.", pattern.subject.name, word)
  end
  if checks.is_strict and (pattern.is ~= nil or pattern.plus) then
    checks.fail("This has an answer already, which %s would ignore. Leave one of them out.", word)
  end
  pattern.is = answer
  return pattern
end

---In a rule, lets something happen that otherwise may not: `allow(capture { by = pawn })`.
---@param pattern Pattern|Subject
---@return Pattern
function allow(pattern) return verdict(pattern, true, "`allow`") end

---In a rule, stops something from happening or being offered. Within one file, it beats `allow`.
---@param pattern Pattern|Subject
---@return Pattern
function forbid(pattern) return verdict(pattern, false, "`forbid`") end

return questions
