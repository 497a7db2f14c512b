-- Steps: the named units in which a game advances. A step runs a function, or runs other steps in order.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local tracing = require "stdlib.tracing"
local running = require "stdlib.guards.running"

local steps = {}

---What the card says of the steps that have a `text`.
---@type string[]
steps.texts = {}

---@class StepParts
---@field run (fun(arguments: any))?
---@field gets (Effect|Effect[])? In place of `run`: effects for `to`, or else for the piece that the step is for.
---@field to Filter? Who gets the effects.
---@field when Condition? The effects are given only then.
---@field parts string[]? The steps that it consists of.
---@field text string? What it does, to be printed on the contract's card. With `gets`, that speaks for itself.
---@field before string? Makes it a part of the same step as this one, just ahead of it.
---@field after string?
---@field at_once boolean? Where several of it are next on the agenda, their players choose at the same time. What one
---of them does must not change what the others are asked.

---@type table<string, { run: function?, parts: string[]?, at_once: boolean? }>
local by_name = {}

---The steps that have had parts.
---@type table<string, true>
local wholes = {}

---@type table<string, boolean>
local changed = {}

---@param name string
local function no_such_step(name) checks.fail("There is no step '%s'.%s", name, core.hint(name, lists.keys(by_name))) end

---@param name string
---@return string[]? parts The list that has this step in it.
---@return integer position
local function find_part(name)
  for _, whole in ipairs(lists.keys(wholes)) do
    local parts = by_name[whole].parts
    local position = parts and table.find(parts, name)
    if position then return parts, position end
  end
  return nil, 0
end

---@param name string
---@param neighbour string
---@param offset integer
local function insert(name, neighbour, offset)
  if not by_name[neighbour] then no_such_step(neighbour) end
  local old_parts, old_position = find_part(name)
  if old_parts then table.remove(old_parts, old_position) end
  local parts, position = find_part(neighbour)
  if not parts then return checks.fail("Nothing can go next to '%s', since it has no fixed time.", neighbour) end
  table.insert(parts, position + offset, name)
end

local PARTS = {
  text = "string",
  run = "function",
  gets = "effect|table",
  to = "filter",
  when = "condition",
  parts = "table",
  before = "string",
  after = "string",
  at_once = "boolean",
}

---The same parts, with a `run` and a `text` in the place of `gets`.
---@param name string
---@param given StepParts
---@return StepParts
local function giving(name, given)
  local gets, to, when, cause = effects.from(given.gets, "`gets`"), given.to, given.when, { name = name }
  local neighbour = given.before or given.after
  if given.run or given.parts then checks.fail("The step '%s' takes one of `gets`, `run` and `parts`.", name) end
  if neighbour and not (to or gets.for_nobody) then checks.fail("Say who gets the effects of '%s' with `to`.", name) end
  checks.declare("cause", name)
  local terms = { neighbour and ("%s “%s”"):format(given.before and "before" or "after", neighbour) }
  terms[#terms + 1] = when and "if " .. when.text
  terms[#terms + 1] = (to and ("for %s: "):format(filters.each_of(to)) or "") .. gets.text
  local parts = table.clone(given)
  parts.text = given.text or table.concat(terms, ", ")
  function parts.run(argument)
    for _, recipient in ipairs(to and filters.members(to) or { core.class_of(argument) == "piece" and argument }) do
      if not when or when.holds(recipient or nil) then gets.run(recipient or nil, cause) end
    end
  end
  return parts
end

---Adds a step, or replaces the one of that name: `step "Evening" { after = "Day", to = pawn, gets = move(1) }`.
---@param name string
---@return fun(parts: StepParts)
function step(name)
  checks.at_top "step"
  checks.sort(name, "string", "`step`")
  return function(given)
    checks.fields(given, PARTS, "A step")
    if given.gets then
      given = giving(name, given)
    elseif given.to or given.when then
      checks.fail("`to` and `when` go with `gets`, and the step '%s' has none.", name)
    end
    if not given.run == not given.parts then
      checks.fail("The step '%s' needs one of `gets`, `run` and `parts`.", name)
    end
    if checks.is_strict and given.before and given.after then
      checks.fail("The step '%s' takes `before` or `after`. With both, `after` would be ignored.", name)
    end
    if given.at_once and given.parts then
      checks.fail("`at_once` is for a step with `run`, and '%s' has `parts`.", name)
    end
    checks.once(("the step '%s'"):format(name), "Give this one another name.")
    for _, part in ipairs(given.parts or {}) do
      checks.name("step", checks.sort(part, "string", "`parts`"))
    end
    checks.declare("step", name)
    changed[name] = by_name[name] ~= nil
    steps.texts[#steps.texts + 1] = given.text and ("%s: %s"):format(name, given.text)
    by_name[name] =
      { run = given.run and running.rule(name, given.run), parts = given.parts and table.clone(given.parts) }
    by_name[name].at_once = given.at_once
    wholes[name] = given.parts and true or nil
    local neighbour = given.before or given.after
    if neighbour then insert(name, neighbour, given.before and 0 or 1) end
  end
end

---Whether a step has been replaced or dropped since it was first declared.
---@param name string
---@return boolean
function steps.is_changed(name) return changed[name] == true end

local function nothing() end

---Takes a step out of the game.
---@param name string
function drop_step(name)
  checks.at_top "drop_step"
  if not by_name[checks.sort(name, "string", "`drop_step`")] then no_such_step(name) end
  -- It keeps its place, so that other steps can still be put next to it.
  by_name[name], changed[name] = { run = nothing }, true
end

---Inside a function, has a step run once the open one is over. Its arguments must be plain data.
---@param name string
---@param arguments any
function schedule(name, arguments)
  if not by_name[name] then no_such_step(tostring(name)) end
  core.schedule(name, arguments)
end

---Schedules one part at a time, so that a step added by a reload has its turn in the round under way.
---@param name string
---@param parts string[]
---@param done string? The part that has just run.
local function continue_with(name, parts, done)
  local position = (done and table.find(parts, done) or 0) + 1
  if parts[position] then core.schedule(parts[position]) end
  if parts[position + 1] then core.schedule(name, parts[position]) end
end

---Runs a step now, inside the open one. If it has parts, they are scheduled.
---@param name string
---@param arguments any
function steps.run(name, arguments)
  local found = by_name[name] or no_such_step(name)
  if found.run then
    found.run(arguments)
  else
    continue_with(name, found.parts, arguments)
  end
end

---Plays until the game ends. It waits at each question, and where the host wants a pause.
function steps.play()
  while true do
    local name, arguments = core.next_step()
    if name == nil then return checks.fail "The game has run out of steps, but nobody has won." end
    if name then
      if tracing.on then core.trace("step", name) end
      steps.run(name, arguments)
    else
      core.coroutine.yield()
    end
  end
end

---Drops all that waits of the part of a step that is under way.
---@param name string
function steps.skip_to_next_part_of(name)
  local position = table.find(core.agenda(), name)
  core.skip_steps((position or checks.fail("The step '%s' is not under way.", name)) - 1)
end

---Why the steps that wait cannot be played by these rules, if they cannot.
---@return string?
function steps.refusal()
  local names, all_arguments = core.agenda()
  for nth, name in ipairs(names) do
    local found, last_part = by_name[name], all_arguments[nth]
    local missing = not found and name
      or found.parts and last_part and not table.find(found.parts, last_part) and last_part
    if missing then
      return ("The step '%s' is under way, but the rules no longer have it."):format(tostring(missing))
    end
  end
  return nil
end

---@return { name: string, parts: string[] }[]
function steps.list()
  return lists.map(lists.keys(by_name), function(name) return { name = name, parts = by_name[name].parts or {} } end)
end

---The names of the steps whose players choose at the same time.
---@return string[]
function steps.at_once()
  return lists.filter(lists.keys(by_name), function(name) return by_name[name].at_once end)
end

function steps.finish()
  if not by_name["Game"] then checks.fail "The game has no step 'Game' to start with." end
end

return steps
