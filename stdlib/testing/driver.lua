-- Plays a game for a test. Unlike the real loop it can stop between steps, and run a test's own actions.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local natives = require "stdlib.testing.natives"
local start = require "stdlib.engine.start"
local steps = require "stdlib.steps"

local driver = {}

local coroutine = core.coroutine

---The action under way, and the question that it waits at.
---@type { thread: thread, query: Query, seat: Seat }?
local open = nil

---The text of each question in the latest action that had one option, and so was answered without asking.
---@type string[]
driver.lone_questions = {}

function driver.forget() open = nil end

---@generic T
---@param seat Seat?
---@param look fun(): T
---@return T
function driver.as_seen_by(seat, look)
  natives.look_as(seat)
  local result = look()
  natives.stop_looking()
  return result
end

---The open question, in the form that a front end gets.
---@return table?
function driver.prompt()
  local waiting = open
  return waiting and driver.as_seen_by(waiting.seat, function() return menus.prompt(waiting.query) end)
end

---The options of the open question, as a scene has them.
---@return table[]
function driver.scene_options()
  local waiting = open
  return waiting and driver.as_seen_by(waiting.seat, function() return menus.scene_options(waiting.query) end) or {}
end

---@return any who The piece or seat that is being asked, if any.
function driver.asked() return open and open.query.who end

---The innermost line outside the stdlib, which the error of a failed coroutine would otherwise lose.
---@param thread thread
---@return string
local function place_of_failure(thread)
  for level = 0, 50 do
    local file, line = core.frame(thread, level, "sl")
    if file and line > 0 and not file:find "^stdlib/" then return ("%s:%d: "):format(file, line) end
  end
  return ""
end

---Resumes an action, taking each lone option as a player's REPL would.
---@param thread thread
---@param choice integer?
local function resume(thread, choice)
  open = nil
  natives.note_answer()
  local ok, query, seat, count = coroutine.resume(thread, choice)
  if not ok then
    error((tostring(query):find "^[^\n]-:%d+: " and "" or place_of_failure(thread)) .. tostring(query), 0)
  end
  open = query and { thread = thread, query = query, seat = seat }
  if count ~= 1 then return end
  table.insert(driver.lone_questions, assert(driver.prompt()).text)
  return resume(thread, 1)
end

---@return string
local function describe_question()
  local prompt = assert(driver.prompt())
  local ids = lists.map(prompt.options, function(option) return option.id end)
  return ("%s is asked '%s', with the options: %s"):format(prompt.seat, prompt.text, table.concat(ids, ", "))
end

---Starts an action. It runs until it is done or asks something.
---@param action fun()
function driver.act(action)
  if open then checks.fail("A question is still open: %s.", describe_question()) end
  if natives.ending() then checks.fail("The game is over: %s", (select(2, natives.ending()))) end
  driver.lone_questions = {}
  resume(coroutine.create(action))
end

---Starts an action that also plays the steps that it schedules.
---@param action fun()
function driver.act_through(action)
  driver.act(function()
    natives.settle_agenda()
    local waiting = #core.agenda()
    action()
    while #core.agenda() > waiting do
      local name, arguments = core.next_step()
      steps.run(name --[[@as string]], arguments)
    end
  end)
end

---Plays the agenda until a step is next. A step that is under way does not count.
---@param name string?
function driver.play_until(name)
  driver.act(function()
    repeat
      local step, arguments = core.next_step()
      steps.run(step or checks.fail("The step '%s' never came.", name), arguments)
      local names, all_arguments = core.agenda()
    until name and names[1] == name and type(all_arguments[1]) ~= "string"
  end)
end

---@param wanted any An option's id or the start of one, its number on the menu, or the thing that it is about.
---@return integer?
local function position_of(wanted)
  local waiting, options = assert(open), assert(driver.prompt()).options
  local starts = {}
  for nth, option in ipairs(options) do
    local given = waiting.query.options[nth]
    local is_about = type(given) == "table" and (given.piece == wanted or given.place == wanted or given.card == wanted)
    if option.id == wanted or option.number == wanted or core.class_of(wanted) and (given == wanted or is_about) then
      return nth
    end
    if type(wanted) == "string" and option.id:sub(1, #wanted) == wanted then table.insert(starts, nth) end
  end
  return not starts[2] and starts[1] or nil
end

---@param wanted any
function driver.choose(wanted)
  if not open then return checks.fail("Nothing is being asked, so '%s' cannot be chosen.", tostring(wanted)) end
  local position = position_of(wanted)
  if not position then checks.fail("'%s' is not an option: %s.", tostring(wanted), describe_question()) end
  resume(open.thread, position)
end

---Answers until the action is done. It declines where it can, and otherwise takes the first option.
function driver.decline_all()
  while open do
    local options = open.query.options
    local no = lists.find(options, function(option) return type(option) == "table" and option.declines end)
    resume(open.thread, no and table.find(options, no) or 1)
  end
end

---@param players integer?
---@param seed integer?
---@param options table<string, any>
function driver.start(players, seed, options)
  open = nil
  natives.start_over(seed or 1)
  local settings = lists.map(lists.keys(options), function(name) return { name, tostring(options[name]) } end)
  local refusal = start.begin(players, settings)
  if refusal then checks.fail("%s", refusal) end
end

return driver
