-- Questions: named, pure calculations whose answers rules can change. May this attack that? What is it worth?

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local patterns = require "stdlib.patterns"

local questions = {}

---One rule's change to an answer.
---@class Adjustment
---@field rule Rule
---@field test fun(it: table, you: Piece?): any
---@field is any
---@field plus number?

---@class Question: Subject
---@overload fun(pattern: table): Pattern
local Question = { sort = "question" }
Question.__index = Question
Question.__call = patterns.new
Question.__tostring = function(self) return self.name end

---Declares a question.
---@param name string
---@param parts { fields: table<string, string>, actor: string?, usually: any }
---@return Question
function questions.new(name, parts)
  return patterns.subject(setmetatable(parts, Question --[[@as table]]), name)
end

---Calls a script's function that may look at the game but not change it.
---@param look function
---@param ... any
---@return any
function questions.purely(look, ...)
  core.set_pure(true)
  local result = look(...)
  core.set_pure(false)
  return result
end

---@param adjustment Adjustment
---@param it table
---@param you Piece?
---@param answer any
---@return any
local function adjust(adjustment, it, you, answer)
  local applies = adjustment.rule.applies
  if not adjustment.test(it, you) or applies and not applies(it, you) then return answer end
  local is = adjustment.is
  if type(is) == "function" then return questions.purely(is, it, answer) end
  if is ~= nil then return is end
  return answer + adjustment.plus
end

local holders_of = core.holders

---The answer to a question, or whether an event may happen.
---@param subject Subject
---@param it table
---@return any
function questions.answer(subject, it)
  setmetatable(it, subject.instance)
  local answer = subject.usually
  if type(answer) == "function" then answer = answer(it) end
  for _, adjustment in ipairs(subject.adjustments) do
    local rule = adjustment.rule
    if not rule.switched then
      answer = adjust(adjustment, it, subject.actor and it[subject.actor], answer)
    else
      local holders = holders_of(rule.name)
      for nth = 1, holders and #holders or 0 do
        answer = adjust(adjustment, it, (holders --[[@as any[] ]])[nth], answer)
      end
    end
  end
  return answer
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
