-- Moves along the roads, step by step, in the open or by face-down cards.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local paths = require "beast.rules.paths"
local questions = require "stdlib.questions"
local statistics = require "stdlib.statistics"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"
local tracing = require "stdlib.tracing"

local walking = {}

---What a card says about one move.
---@class Gait
---@field steps integer
---@field up_to boolean? It may stop early.
---@field is_open_ended boolean? `steps` is only a safeguard, so a menu does not name it.
---@field onward Filter? Each step after the first must start on such a place.
---@field ways Way[]? All its steps keep to one of these.
---@field known_ways Way[]? What the others can tell of `ways`, if less.
---@field may_stand boolean? No Movement is allowed anywhere.
---@field carries boolean? It takes the prey on its way along.
---@field ends_in_a_burst boolean? For bots: the mover dies where it stops, and hurts all that is there.
---@field sets_out (fun(from: Place, exit: string): any)? Whether the first step may take this exit.

---A step that takes no road and lays no card. `take` makes it, and returns whether it happened.
---@class Leap: Option
---@field take fun(move: table, to: Place): any

---@type (fun(move: table, roads: Option[]): Leap[])[]
local leap_sources = {}

---Adds steps that take no road. At each step of a move that may go any way, the function gives those that are open.
---@param source fun(move: table, roads: Option[]): Leap[]
function walking.add_leaps(source) table.insert(leap_sources, source) end

local answer, may_enter, ways_after = questions.answer, paths.may_enter, paths.ways_after

---Room for four roads, No Movement and Skip, so that the list of steps need not grow.
local USUAL_STEPS = 6

rule "A Beast moves in secret" { allow(secret_move { by = beast }) }

rule "A move is all its steps or none, unless it says “up to”" { forbid(stopping_short) }

rule "No Movement is barred beside a hunter or settler" {
  no_standing { is = function() return core.places_of "person" end },
}

---The steps open to the mover, which for a hidden one are a secret.
---@param it table
---@param ways Way[]?
---@param sets_out (fun(from: Place, exit: string): any)?
---@param no_standing_on Place[]? Nil for an open move, which cannot stand still.
---@return Option[]
local function steps_open(it, ways, sets_out, no_standing_on)
  local mover, options = it.by, table.create(USUAL_STEPS)
  local from, walker, guarded = mover.at, no_standing_on and mover, arrival.is_adjusted
  local exits, places = core.exits(from)
  for nth = 1, #exits do
    local exit, to = exits[nth], places[nth]
    if
      (not ways or ways_after(ways, exit, to)[1])
      and (not sets_out or sets_out(from, exit))
      and (not guarded or may_enter(it, from, to))
    then
      options[#options + 1] = { id = exit, place = to, walker = walker }
    elseif tracing.on and may_enter(it, from, to) then
      tracing.barred("Going " .. exit, "this move cannot take that road", nil, { place = to })
    elseif tracing.on then
      tracing.barred("Going " .. exit, arrival, { of = mover, from = from, at = to, with = it.with }, { place = to })
    end
  end
  if tracing.on and table.find(no_standing_on or {}, from) then
    tracing.barred("No Movement, to stay", no_standing, { by = mover }, { place = from })
  end
  if no_standing_on and not table.find(no_standing_on, from) and (not ways or ways_after(ways, "stay", from)[1]) then
    options[#options + 1] = { id = "stay", place = from, walker = walker }
  end
  if walker and laying.is_adjusted then
    return lists.filter(options, function(option)
      local asked = { by = mover, exit = option.id }
      local has_card = answer(laying, asked)
      if tracing.on and not has_card then tracing.barred("Going " .. option.id, laying, asked, option) end
      return has_card
    end)
  end
  return options
end

---Records which roads the rules closed to the last hidden step.
---@param it table
local function note_closed_roads(it)
  local closed = {}
  for _, from in ipairs(core.places()) do
    local exits, places = core.exits(from)
    for nth, exit in ipairs(exits) do
      if not may_enter(it, from, places[nth]) then closed[exit] = lists.with(closed[exit] or {}, from) end
    end
  end
  for _, exit in ipairs(lists.keys(closed)) do
    core.bar(it.by, exit, closed[exit])
  end
end

---@param mover Piece
---@param to Place
function walking.note_path(mover, to)
  if core.is(mover, "beast") then statistics.heat("Where Beasts went", to) end
end

function hidden_step.happens(it)
  local audience = figures.confidants(it.by)
  local to = core.hidden_step(it.by, it.exit, audience)
  if it.exit ~= "stay" then walking.note_path(it.by, to) end
  core.tell(
    audience,
    it.exit == "stay" and "{1} secretly stays on {3}." or "{1} secretly goes {2} to {3}.",
    it.by,
    it.exit,
    to
  )
end

---@param it table
---@param exit string
---@param no_standing_on Place[]
---@param started_on Filter?
---@return boolean
local function lay_card(it, exit, no_standing_on, started_on)
  local mover = it.by
  if started_on then core.confine(mover, started_on:all(mover), true) end
  if not events.raise(hidden_step, { by = mover, with = it.with, exit = exit }) then return false end
  if no_standing_on[1] then core.bar(mover, "stay", no_standing_on) end
  if arrival.is_adjusted then note_closed_roads(it) end
  return true
end

---A menu's words for one step.
---@param option Option
---@return string
function walking.step_label(option)
  return (option.id == "stay" and "Stay on " or option.id .. ", to ") .. menus.labels.place(option.place)
end

---@param query Query
---@return string
local function step_text(query)
  local it = query.move
  local whose = it.by ~= query.who and (" for the %s on %s"):format(it.by.name, tostring(it.by.at)) or ""
  local limit = it.gait.is_open_ended and "" or (" of %s%d"):format(it.gait.up_to and "up to " or "", it.steps)
  return effects.titled(it.cause, ("step %d%s%s"):format(query.nth, limit, whose))
end

---@param query Query
---@return Option[][]
local function step_paths(query)
  local it = query.move
  -- Whether such a move goes on is known only once a step has been taken.
  if it.gait.onward or it.by.hidden and laying.is_adjusted then return {} end
  return paths.beyond(it, query.options, it.steps - query.nth + 1, query.ways or nil)
end

---Asks for one step, and takes it.
---@param it table
---@param nth integer
---@param ways Way[]?
---@param in_secret boolean
---@return Option? taken
local function take_step(it, nth, ways, in_secret)
  local mover, gait = it.by, it.gait
  local from, onward = mover.at, nth > 1 and gait.onward or nil
  if not from or in_secret and supplies.left("movement card", core.hidden_steps, mover) == 0 then return nil end
  local no_standing_on = in_secret and (gait.may_stand and {} or answer(no_standing, { by = mover })) or nil
  local is_stuck = onward and not onward.test(from, mover)
  local may_stop = gait.up_to or nth == 1 and it.cause.optional or nth > 1 and answer(stopping_short, { by = mover })
  local options = is_stuck and {} or steps_open(it, ways, nth == 1 and gait.sets_out or nil, no_standing_on)
  for nth_source = 1, (is_stuck or ways) and 0 or #leap_sources do
    lists.extend(options, leap_sources[nth_source](it, options))
  end
  local taken = asking.offer(it.chooser, {
    kind = "step",
    text = step_text,
    label = walking.step_label,
    declining_label = nth > 1 and "Stop here",
    paths = step_paths,
    ways = ways or false,
    options = options,
    by_place = true,
    public = not mover.hidden,
    seen_by = in_secret and figures.confidants(mover) or true,
    move = it,
    nth = nth,
  }, not may_stop)
  if not taken then return nil end
  if taken.take then return taken.take(it, taken.place) and taken or nil end
  if no_standing_on then return lay_card(it, taken.id, no_standing_on, onward) and taken or nil end
  local entering = { of = mover, from = from, at = taken.place, with = it.with, walked = true }
  return events.raise(arrival, entering) and taken or nil
end

function move.happens(it)
  local mover, ways, taken, laid = it.by, it.gait.ways, 0, 0
  local in_secret = answer(secret_move, { by = mover })
  it.exits = ways and {}
  for nth = 1, it.steps do
    local option = take_step(it, nth, ways, in_secret)
    if not option then break end
    taken, laid = nth, option.take and 0 or laid + 1
    if ways then
      ways, it.exits[nth] = ways_after(ways, option.id --[[@as string]], option.place), option.id
    end
  end
  it.steps, it.cancelled = taken, taken == 0
  if in_secret and laid > 0 then
    core.log(laid == 1 and "{1} lays a movement card." or "{1} lays {2} movement cards.", mover, laid)
    if ways then core.keep_to(mover, taken, it.gait.known_ways or it.gait.ways) end
  end
  if taken > 0 and it.finish then it.finish(it) end
end

---In a rule before a move, adds something to its end. It comes before trails are found, and before any `after` rule.
---@param it table The move.
---@param more fun()
function walking.finish_with(it, more)
  local usual = it.finish
  it.finish = function(made)
    if usual then usual(made) end
    if it.by.at then more() end
  end
end

---Inside a function of a rule before a move, has another function run as the last part of that move: before trails are
---found, and only if a step was taken.
---@param it table The move.
---@param more fun()
function finish_move_with(it, more) walking.finish_with(it, checks.sort(more, "function", "`finish_move_with`")) end

---Inside a function, makes one move.
---@param mover Piece
---@param gait Gait
---@param cause Cause
---@param chooser Piece? Who steers, if not the mover.
---@param finish fun(move: table)? Runs as the last part of the move. `move.exits` holds its steps.
---@return boolean moved
function walking.go(mover, gait, cause, chooser, finish)
  local steps = questions.is_untouched(how_many, "steps") and gait.steps
    or questions.use(how_many, { by = mover, with = cause.name, what = "steps", printed = gait.steps })
  return events.raise(move, {
    by = mover,
    steps = steps,
    with = cause.name,
    gait = gait,
    cause = cause,
    chooser = chooser or mover,
    finish = finish or false,
  })
end

---An effect: you make such a move.
---@param words string
---@param gait Gait
---@param scaled (fun(times: integer): Effect)?
---@return Effect
function walking.effect(words, gait, scaled)
  return effects.new {
    text = words,
    gist = { deed = "move", gait = gait },
    asks = true,
    on_map = true,
    scaled = scaled,
    run = function(me, cause) return walking.go(me, gait, cause) end,
  }
end

---@param steps integer
function move.effect(steps)
  checks.count(steps, "`move`")
  return walking.effect("move " .. steps, { steps = steps }, function(times) return move(steps * times) end)
end

---An effect: move any number of steps up to this.
---@param steps integer
---@return Effect
function move_up_to(steps)
  return walking.effect("move up to " .. checks.count(steps, "`move_up_to`"), { steps = steps, up_to = true })
end

---An effect: move 1, and on again each time that you land on such a location, up to so many steps in all.
---@param where Filter|string|integer
---@param steps integer
---@return Effect
function move_while(where, steps)
  local onward = filters.from(where, "place", "`move_while`")
  local words = checks.count(steps, "`move_while`") == 2 and "move 1, and 1 more from %s"
    or ("move 1, and on from each %%s, up to %d in all"):format(steps)
  local gait = { steps = steps, up_to = true, onward = onward }
  return walking.effect(words:format(steps == 2 and text.a(onward.one) or onward.one), gait)
end

---@param count number
---@param which Filter
---@param steps integer
---@param these string
---@return Effect
local function leading(count, which, steps, these)
  local gait = { steps = steps, up_to = true }
  which = which:revealed()
  local gist = { deed = "lead", which = which, count = count, gait = gait }
  return effects.new {
    text = ("move %s %s%d"):format(these, steps > 1 and "up to " or "", steps),
    gist = gist,
    asks = true,
    possible = choosing.any(which),
    run = function(me, cause)
      local function go(led) walking.go(led, gait, cause, me) end
      return choosing.several(me, count, which, "move whom?", cause, go, gist)
    end,
  }
end

---An effect: you move so many different pieces, each up to so many steps, as in `lead(2, boar, 1)`.
---@param count integer
---@param which Filter
---@param steps integer
---@return Effect
function lead(count, which, steps)
  which = filters.from(which, "piece", "`lead`")
  local these = text.some(checks.count(count, "`lead`"), which.one, which.many)
  return leading(count, which, checks.count(steps, "`lead`"), these)
end

---An effect: you move every such piece up to so many steps.
---@param which Filter
---@param steps integer
---@return Effect
function lead_every(which, steps)
  which = filters.from(which, "piece", "`lead_every`")
  return leading(math.huge, which, checks.count(steps, "`lead_every`"), "every " .. which.one)
end

return walking
