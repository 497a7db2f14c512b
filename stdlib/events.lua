-- Events: things that happen, with rules before them, instead of them and after them.
-- This loop is in Lua because a rule may ask a player something, and that cannot pause through Rust.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local patterns = require "stdlib.patterns"
local questions = require "stdlib.questions"

local events = {}

---One rule's response to one pattern.
---@class Trigger
---@field rule Rule
---@field switch string|false The name of its rule, if that is `switched`.
---@field test (fun(it: table, you: Piece?): any)|false Its pattern and its rule's condition. False if all events match.

---Private.
---@class Event
---@field before Trigger[]
---@field instead_of Trigger[]
---@field after Trigger[]
---@field judge (fun(it: table))|false Checks the endings that it can bring about.

---@class Event: Subject
---@field happens fun(it: table)? What it does, unless a rule runs instead. It may still cancel the event.
---@field recorded string[]? The fields that go into the ledger. They must be public.
---@field effect (fun(...): Effect)? Makes it a verb: `search { by = you }` is a pattern, and `search()` an effect.
---@overload fun(...): any
local Event = { sort = "event" }
Event.__index = Event
Event.__call = function(self, given, ...)
  if self.effect and checks.sort_of(given) ~= "table" then
    if
      checks.is_strict
      and given ~= nil
      and core.frame(self.effect, "a") == 0
      and not select(2, core.frame(self.effect, "a"))
    then
      checks.fail("`%s` takes nothing between its brackets, and would ignore this. Write `%s()`.", self.name, self.name)
    end
    return self.effect(given, ...)
  end
  return patterns.new(self --[[@as Subject]], given)
end
Event.__tostring = function(self) return self.name end

---@type Event[]
events.all = {}

---Declares an event. Unless `usually` is false, it may happen wherever no rule forbids it.
---@param name string
---@param parts { fields: table<string, string>, actor: string?, key: string?, recorded: string[]?, usually: boolean? }
---@return Event
function events.new(name, parts)
  local event = patterns.subject(setmetatable(parts, Event --[[@as table]]), name)
  event.usually = parts.usually ~= false
  event.before, event.instead_of, event.after = {}, {}, {}
  event.recorded, event.judge = event.recorded or false, false
  table.insert(events.all, event)
  return event
end

---Has an event run a rule, where the test of the rule's pattern passes. The rule must be complete by now.
---@param event Subject
---@param timing string "before", "instead_of" or "after".
---@param rule Rule
---@param test PatternTest
function events.add_trigger(event, timing, rule, test)
  local applies, both = rule.applies, test ~= patterns.always and test
  if applies then both = both and function(it, you) return test(it, you) and applies(it, you) end or applies end
  table.insert(event[timing], { rule = rule, switch = rule.switched and rule.name, test = both })
end

local switched_on = core.switches

---@param trigger Trigger
---@param it table
---@param you Piece?
---@return any
local function matches(trigger, it, you)
  local test = trigger.test
  return not test or test(it, you)
end

---The field is nearly always missing, and `rawget` saves the slow way through the metatable.
---@param it table
---@return any
local function is_cancelled(it) return rawget(it, "cancelled") end

---@param triggers Trigger[]
---@param it table
---@param actor Piece?
local function fire(triggers, it, actor)
  local switches = nil
  for position = 1, #triggers do
    local trigger = triggers[position]
    local switch = trigger.switch
    if switch then
      switches = switches or switched_on()
      local holders = switches[switch]
      if holders then
        for _, you in ipairs(holders) do
          if matches(trigger, it, you) then trigger.rule.run(it, you) end
        end
        if is_cancelled(it) then return end
        switches = nil
      end
    elseif matches(trigger, it, actor) then
      trigger.rule.run(it, actor)
      if is_cancelled(it) then return end
      switches = nil
    end
  end
end

---Runs the last rule that matches.
---@param triggers Trigger[]
---@param it table
---@param actor Piece?
---@return boolean
local function replace(triggers, it, actor)
  for position = #triggers, 1, -1 do
    local trigger = triggers[position]
    local switch = trigger.switch
    local holders = switch and switched_on()[switch]
    for nth = 1, holders and #holders or switch and 0 or 1 do
      local you = holders and holders[nth] or actor
      if matches(trigger, it, you) then
        trigger.rule.run(it, you)
        return true
      end
    end
  end
  return false
end

---@param event Event
---@param it table
local function record(event, it)
  local entry, fields = { round = game.round }, event.recorded or {}
  for nth = 1, #fields do
    local field = fields[nth]
    entry[field] = it[field] or nil
  end
  core.record(event.name, entry)
end

---Makes an event happen. One that is forbidden, cancelled or replaced has no `after`, and is not recorded.
---@param event Event
---@param it table
---@return boolean happened
function events.raise(event, it)
  setmetatable(it, event.instance)
  if event.has_adjustments and not questions.use(event, it) then return false end
  local actor_field, before, instead_of, after = event.actor, event.before, event.instead_of, event.after
  local actor = actor_field and it[actor_field] or nil
  if #before > 0 then fire(before, it, actor) end
  local happened = not is_cancelled(it) and not (#instead_of > 0 and replace(instead_of, it, actor))
  local happens = happened and event.happens
  if happens then
    happens(it)
    happened = not is_cancelled(it)
  end
  if happened then
    if event.recorded then record(event, it) end
    if #after > 0 then fire(after, it, actor_field and it[actor_field] or nil) end
  end
  if event.judge then event.judge(it) end
  return happened
end

---Declares an event of your own, for rules to answer: `local alarm = event "alarm"`, and then `after = alarm { by = pawn }`.
---Its fields are `by`, `of`, `at`, `amount` and `with`.
---@param name string
---@return Event
function event(name)
  checks.once(("the event '%s'"):format(checks.sort(name, "string", "`event`")), "Give this one another name.")
  local fields = { by = "piece", of = "piece", at = "place", amount = "number", with = "cause" }
  return events.new(name, { fields = fields, actor = "by" })
end

---Inside a function, makes an event happen: `trigger(alarm, { by = me })`. Gives false if a rule has stopped it.
---@param which Event
---@param fields table?
---@return boolean
function trigger(which, fields)
  local it = checks.sort(fields or {}, "table", "`trigger`")
  if table.isfrozen(it) then it = table.clone(it) end
  return events.raise(checks.sort(which, "event", "`trigger`"), it)
end

---Inside a function of a `before` rule, stops the event from happening.
---@param it table
function cancel(it) it.cancelled = true end

return events
