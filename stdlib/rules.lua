-- Named rules, in layers: base, cards, contract, house rules. A later layer can drop or replace any by name.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local tracing = require "stdlib.tracing"
local running = require "stdlib.guards.running"

local rules = {}

local set_pure = core.set_pure

---What a script writes between a rule's braces. Unnamed items change the answers to questions.
---@class RuleParts
---@field before (Event|Pattern|(Event|Pattern)[])? An event, such as `dawn`, or a pattern, such as `move { by = you }`.
---@field instead_of (Event|Pattern|(Event|Pattern)[])? The event does not happen, and this rule runs in its place.
---@field after (Event|Pattern|(Event|Pattern)[])?
---@field run (fun(it: any, you: Piece))? `it` holds the event's fields, and `you` is whoever acted.
---@field gets (Effect|Effect[])? Effects for whoever acted, or for `to`.
---@field to (Filter|fun(it: any): Piece?)? Who gets the effects: a filter, or `to = function(it) return it.target end`.
---@field when (Condition|fun(it: any, you: Piece): any)? The rule holds only then.
---@field unless (Condition|fun(it: any, you: Piece): any)? The rule does not hold then.
---@field switched boolean? If true, it is off until `switch_on` gives it to someone.
---@field once boolean? For a switched rule: it switches itself off when it runs, or else when its answer is used.
---@field [integer] Pattern Each `allow`, `forbid`, or question with `is` or `plus`.

---@class Rule
---@field name string
---@field layer integer
---@field defined_at string?
---@field switched boolean
---@field is_conditional boolean It has `when` or `unless`, or has been narrowed.
---@field applies (fun(it: table, you: Piece?): any)?
---@field run fun(it: table, you: Piece?)
---@field moments { timing: string, pattern: Pattern }[]
---@field changes Pattern[]
---@field is_spent_by_use boolean? It holds `once`, and has no moment at which it runs.
---@field words string What the card says of it.
---@field is_off_the_card boolean?
---@field is_unlisted boolean? It only does the bookkeeping of some word.

local MOMENT = "pattern|event|table"
---For `checks.fields`, the sorts of a rule's parts.
rules.PARTS = {
  "pattern",
  before = MOMENT,
  instead_of = MOMENT,
  after = MOMENT,
  run = "function",
  gets = "effect|table",
  to = "filter|function",
  when = "condition|function",
  unless = "condition|function",
  switched = "boolean",
  once = "boolean",
}

---@type Rule[]
local in_order = {}

---@type table<string, Rule>
local by_name = {}
local layers = { current = 1, last_own = math.huge }

---Begins the next layer.
---@return integer layer
function rules.next_layer()
  layers.current = layers.current + 1
  return layers.current
end

---Begins a layer whose rules are neither the contract's nor house rules, and so stay off its card.
function rules.layer_above_all()
  layers.last_own = layers.current
  rules.next_layer()
end

---@param name string
---@return Rule
local function existing(name)
  return by_name[name] or checks.fail("There is no rule '%s'.%s", name, core.hint(name, lists.keys(by_name)))
end

---@param given (Condition|function)?
---@return (fun(it: table, you: Piece?): any)?
local function as_test(given)
  if type(given) == "function" then
    local test = checks.test(given)
    -- This is `questions.purely` written out, since some of these tests run at nearly every event.
    return function(it, you)
      set_pure(true)
      local result = test(it, you)
      set_pure(false)
      return result
    end
  end
  return given and function(_, you) return given.holds(you) end
end

---@param parts RuleParts
---@return (fun(it: table, you: Piece?): any)?
local function condition_of(parts)
  local when, unless = as_test(parts.when), as_test(parts.unless)
  if not unless then return when end
  return function(it, you) return (not when or when(it, you)) and not unless(it, you) end
end

---@param name string
---@param parts RuleParts
---@return fun(it: table, you: Piece?)
local function response_of(name, parts)
  local run, gets, to, once = parts.run, parts.gets and effects.from(parts.gets, "`gets`"), parts.to, parts.once
  if run and not gets and not once then return run end
  local cause = { name = name }
  return function(it, you)
    if once then rules.switch(name, you, false) end
    if run then run(it, you) end
    if not gets then return end
    local who = type(to) == "function" and (to(it) or {}) or to
    for _, recipient in ipairs(who and filters.members(who, you) or { you or false }) do
      gets.run(recipient or nil, cause)
    end
  end
end

---@param parts RuleParts
---@return { timing: string, pattern: Pattern }[]
local function moments_of(parts)
  local moments = {}
  for _, timing in ipairs { "before", "instead_of", "after" } do
    local given = parts[timing]
    for _, item in ipairs(checks.sort_of(given) == "table" and given or { given }) do
      local pattern = patterns.from(item, ("`%s`"):format(timing))
      if pattern.subject.sort ~= "event" then
        checks.fail("`%s` needs an event, but `%s` is a question.", timing, pattern.subject.name)
      end
      table.insert(moments, { timing = timing, pattern = pattern })
    end
  end
  return moments
end

---@param rule Rule
---@param parts RuleParts
local function check_complete(rule, parts)
  local responds = parts.run or parts.gets
  if responds and not rule.moments[1] then
    checks.fail("The rule '%s' does not say when it runs. Give it `before`, `after` or `instead_of`.", rule.name)
  elseif
    not responds and (not parts.once and (parts.before or parts.after) or not (rule.changes[1] or parts.instead_of))
  then
    checks.fail("The rule '%s' does nothing. Give it `gets` or `run`.", rule.name)
  elseif parts.once and not parts.switched then
    checks.fail("`once` needs `switched = true`, and the rule '%s' lacks it.", rule.name)
  end
  local needs_actor = parts.gets and not (parts.to or parts.switched or effects.from(parts.gets, "`gets`").for_nobody)
  for _, moment in ipairs(needs_actor and rule.moments or {}) do
    local event = moment.pattern.subject
    if not event.actor then checks.fail("Nobody acts in `%s`, so say who gets the effects with `to`.", event.name) end
  end
  for _, change in ipairs(rule.changes) do
    if change.is == nil and not change.plus then
      checks.fail("`%s` on its own changes nothing. Use `allow`, `forbid`, `is` or `plus`.", change.subject.name)
    end
  end
end

---Refuses the parts that would be ignored.
---@param rule Rule
---@param parts RuleParts
local function check_used(rule, parts)
  if parts.to and not parts.gets then
    checks.fail("`to` says who `gets` something, and '%s' has no `gets`.", rule.name)
  end
  for _, moment in ipairs(rule.moments) do
    if moment.pattern.is ~= nil then
      checks.fail("`%s` would ignore `allow` and `forbid`. Put those in the rule on their own.", moment.timing)
    end
  end
  for _, change in ipairs(rule.is_spent_by_use and rule.changes or {}) do
    local subject = change.subject
    if not (subject.is_usable or subject.sort == "event" and change.is) then
      local advice = "Say when it ends, as in: after = turn_end { by = you }"
      checks.fail("Nothing tells when `%s` has been used `once`. %s", subject.name, advice)
    end
  end
end

---The card's words for a rule that replaces another. Its name still describes the old rule, so it cannot be used.
---@param rule Rule
---@param parts RuleParts
---@return string
local function words_for_replacement(rule, parts)
  local is_plain = not rule.moments[1] and not parts.unless and type(parts.when) ~= "function"
  local changes = lists.map(rule.changes, function(change)
    is_plain = is_plain and type(change.is) ~= "function"
    local is_verdict = change.wanted.is == nil and not change.plus
    return (is_verdict and (change.is and "allowed: " or "forbidden: ") or "") .. tostring(change)
  end)
  if not is_plain then return ("The rule “%s” works differently here"):format(rule.name) end
  return text.capital(table.concat(changes, "; ")) .. (parts.when and ", if " .. tostring(parts.when) or "")
end

---@param name string
---@param pattern Pattern
---@return Pattern
local function watched(name, pattern)
  if not core.is_watched then return pattern end
  local copy = table.clone(pattern)
  copy.test = pattern.test == patterns.always and pattern.test or running.part(name, pattern.test)
  if type(pattern.is) == "function" then copy.is = running.part(name, pattern.is) end
  return copy
end

---The same as the word `rule`.
---@param name string
---@param parts RuleParts
function rules.define(name, parts)
  checks.at_top "rule"
  checks.fields(parts, rules.PARTS, "A rule")
  ---@type Rule
  local rule = {
    name = name,
    layer = layers.current,
    defined_at = checks.here(),
    switched = parts.switched or false,
    is_conditional = (parts.when or parts.unless) ~= nil,
    applies = running.firing(name, condition_of(parts)),
    run = running.rule(name, response_of(name, parts)),
    moments = moments_of(parts),
    changes = lists.map(table.move(parts, 1, #parts, 1, {}), function(change) return watched(name, change) end),
    words = name,
  }
  for _, moment in ipairs(rule.moments) do
    moment.pattern = watched(name, moment.pattern)
  end
  rule.is_spent_by_use = checks.is_strict and parts.once and not rule.moments[1]
  check_complete(rule, parts)
  if checks.is_strict then check_used(rule, parts) end
  checks.declare("rule", name)
  checks.declare("cause", name)
  local replaced = by_name[name]
  if replaced and replaced.layer == rule.layer then
    checks.fail("There is a rule '%s' already, at %s.", name, replaced.defined_at)
  end
  if replaced then rule.words = words_for_replacement(rule, parts) end
  if rule.switched then
    rule.words = ("Once it is switched on%s: %s"):format(parts.once and ", for one time" or "", rule.words)
    checks.declare("rule with `switched = true` called", name)
  end
  in_order[replaced and table.find(in_order, replaced) or #in_order + 1], by_name[name] = rule, rule
end

---Adds a rule that only does the bookkeeping of some word, and so is on no card and in no report.
---@param name string
---@param parts RuleParts
function rules.define_unlisted(name, parts)
  rules.define(name, parts)
  by_name[name].is_unlisted = true
end

---Keeps a rule off the contract's card, for a word that describes it in its own way.
---@param name string
function rules.keep_off_the_card(name) existing(name).is_off_the_card = true end

---The rules of a layer and of those above it.
---@param layer integer
---@return Rule[]
function rules.from_layer(layer)
  return lists.filter(
    in_order,
    function(rule) return rule.layer >= layer and rule.layer <= layers.last_own and not rule.is_unlisted end
  )
end

---Has a rule that exists hold only where this test passes too.
---@param name string
---@param test fun(it: any, you: Piece): any
function rules.narrow(name, test)
  checks.at_top "rules.narrow"
  local narrowed, passes = existing(name), assert(as_test(checks.sort(test, "function", "`rules.narrow`")))
  local applies = narrowed.applies
  narrowed.is_conditional = true
  narrowed.applies = function(it, you) return passes(it, you) and (not applies or applies(it, you)) end
end

---What a rule does when it runs, for the `run` of another.
---@param name string
---@return fun(it: any, you: Piece?)
function rules.response(name) return existing(name).run end

---Whether a rule is about its holder's own deeds: one of its patterns has `by = you`.
---@param name string
---@return boolean
function rules.is_personal(name)
  local rule = existing(name)
  local all = lists.extend(lists.map(rule.moments, function(moment) return moment.pattern end), rule.changes)
  return lists.find(all, function(pattern) return pattern.wanted.by == you end) ~= nil
end

---The names of the rules that a contract or house rules have dropped.
---@type string[]
rules.dropped = {}

---Switches a rule on or off for one holder.
---@param name string
---@param holder any
---@param on boolean
function rules.switch(name, holder, on)
  local others = lists.without(core.switches()[name] or {}, holder)
  core.set_holders(name, on and lists.with(others, holder) or others)
end

---Hands each event and question the rules that concern it.
function rules.finish()
  for _, rule in ipairs(in_order) do
    for _, moment in ipairs(rule.moments) do
      local event, test = moment.pattern.subject, moment.pattern.test
      events.add_trigger(event, moment.timing, tracing.on and tracing.watch_rule(event, rule) or rule, test)
    end
  end
  for layer = 1, layers.current do
    for _, forbidding in ipairs { false, true } do
      for _, rule in ipairs(in_order) do
        for _, change in ipairs(rule.layer == layer and rule.changes or {}) do
          if (change.is == false) == forbidding then
            local adjustment = { rule = rule, test = change.test, wanted = change.wanted }
            adjustment.is, adjustment.plus = change.is, change.plus
            if tracing.on then tracing.watch_adjustment(change.subject, adjustment) end
            questions.add(change.subject, adjustment)
          end
        end
      end
    end
  end
end

---Adds a rule, or replaces the one of that name. The name is the rule as a sentence, since it is printed
---on the contract's card: `rule "Boars are worth 3" { bounty { victim = boar, is = 3 } }`.
---@param name string
---@return fun(parts: RuleParts)
function rule(name)
  checks.sort(name, "string", "`rule`")
  return function(parts) rules.define(name, parts) end
end

---Takes a rule out of the game.
---@param name string
function drop_rule(name)
  checks.at_top "drop_rule"
  local dropped = existing(checks.sort(name, "string", "`drop_rule`"))
  table.remove(in_order, table.find(in_order, dropped))
  by_name[name] = nil
  table.insert(rules.dropped, name)
end

---An effect: from now on, a rule marked `switched` holds for the recipient.
---@param name string
---@return Effect
function switch_on(name)
  checks.name("rule", checks.sort(name, "string", "`switch_on`"))
  if checks.is_strict then checks.name("rule with `switched = true` called", name) end
  return effect(("from now on, “%s”"):format(name), function(me) rules.switch(name, me, true) end)
end

---An effect: a rule marked `switched` no longer holds for the recipient.
---@param name string
---@return Effect
function switch_off(name)
  checks.name("rule with `switched = true` called", checks.name("rule", checks.sort(name, "string", "`switch_off`")))
  return effect(("no longer “%s”"):format(name), function(me) rules.switch(name, me, false) end):unasked()
end

return rules
