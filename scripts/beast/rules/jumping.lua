-- Moves that take no road: jumping, pulling and carrying.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local walking = require "beast.rules.walking"

local jumping = {}

function arrival.happens(it)
  core.put(it.of, it.at)
  if it.from then walking.note_path(it.of, it.at) end
  core.log(it.from and "{1} moves from {3} to {2}." or "{1} arrives on {2}.", it.of, it.at, it.from)
end

---Puts a piece on a place. A hidden one is revealed there.
---@param jumper Piece
---@param to Place
---@param cause Cause
function jumping.jump(jumper, to, cause)
  if jumper.hidden then return hiding.reveal(jumper, cause.name, to) end
  if jumper.at ~= to then events.raise(arrival, { of = jumper, from = jumper.at, at = to, with = cause.name }) end
end

---Inside a function, puts a piece on a location, unless a rule forbids that. A hidden one is revealed there.
---@param who Piece
---@param to Place
---@param cause (Cause|string)?
function send(who, to, cause)
  jumping.jump(checks.sort(who, "piece", "`send`"), checks.sort(to, "place", "`send`"), effects.cause_from(cause))
end

---Has a player choose where a piece jumps to, among the places that it may enter.
---@param jumper Piece
---@param places Place[]
---@param words string
---@param cause Cause
---@param chooser Piece?
---@return boolean jumped
function jumping.choose(jumper, places, words, cause, chooser)
  local from = jumper.last_seen
  local open = lists.filter(
    places,
    function(to)
      return (to ~= from or jumper.hidden)
        and questions.answer(arrival, { of = jumper, from = from, at = to, with = cause.name })
    end
  )
  local to = choosing.one(chooser or jumper, open, words, cause, nil, { deed = "jump", jumper = jumper })
  if to then jumping.jump(jumper, to, cause) end
  return to ~= nil
end

---The places that a filter picks, or where the pieces that it picks stand in the open.
---@param where Filter
---@param me Piece
---@return Place[]
function jumping.places(where, me)
  if where.class == "place" then return where:all(me) end
  return core.distinct(lists.map(where:revealed():all(me), function(it) return it.at end))
end

---An effect: go straight to such a location or piece, from on or off the map. A hidden Beast is revealed there.
---@param where Filter|Place|string|integer
---@return Effect
function jump_to(where)
  local goal =
    filters.from(where, type(where) == "table" and where.class == "piece" and "piece" or "place", "`jump_to`")
  return effects.new {
    text = "jump to " .. text.a(goal.one),
    gist = { deed = "jump", where = goal },
    asks = true,
    possible = function(me) return not me.dead and jumping.places(goal, me)[1] end,
    run = function(me, cause) return not me.dead and jumping.choose(me, jumping.places(goal, me), "go where?", cause) end,
  }
end

---The prey within one step of a place, but not on it.
---@param place Place
---@param me Piece
---@return Piece[]
function jumping.prey_around(place, me)
  local found = {}
  for _, neighbour in ipairs(lists.without(core.within(place, 1), place)) do
    lists.extend(found, pieces.prey:keep(core.pieces_in(neighbour, "being"), me))
  end
  return found
end

---@param who Piece
---@param to Place
---@param cause Cause
---@return boolean
local function may_land(who, to, cause)
  return questions.answer(arrival, { of = who, from = who.at, at = to, with = cause.name })
end

---An effect: choose such a piece, and move it one road further from you. That shows where you are.
---@param which Filter
---@return Effect
function push(which)
  which = filters.from(which, "piece", "`push`")
  local in_sight = which:revealed():except(you)
  return effects.new {
    text = ("push %s 1 step away from you"):format(text.a(which.one)),
    asks = true,
    on_map = true,
    run = function(me, cause)
      local function ways_back(it)
        local gap = core.distance(me.at, it.at) or math.huge
        return lists.filter(
          neighbours(it.at),
          function(to) return (core.distance(me.at, to) or math.huge) > gap and may_land(it, to, cause) end
        )
      end
      local able = lists.filter(in_sight:all(me), function(it) return ways_back(it)[1] end)
      local pushed = choosing.one(me, able, "push whom?", cause, #core.places())
      if not pushed then return false end
      hiding.is_near(me, me.at, 0)
      return jumping.choose(pushed, ways_back(pushed), "to where?", { name = cause.name }, me)
    end,
  }
end

---An effect: choose such a piece one road away, and it comes to your location. That shows where you are.
---@param which Filter
---@return Effect
function pull(which)
  which = filters.from(which, "piece", "`pull`")
  local in_reach = which:revealed():adjacent()
  return effects.new {
    text = ("pull a nearby %s to your location"):format(which.one),
    gist = { deed = "pull" },
    asks = true,
    on_map = true,
    run = function(me, cause)
      local able = lists.filter(in_reach:all(me), function(it) return may_land(it, me.at, cause) end)
      local pulled = choosing.one(me, able, "pull whom?", cause, 1, { deed = "pull" })
      if not pulled then return false end
      hiding.is_near(me, me.at, 0)
      jumping.jump(pulled, me.at, cause)
    end,
  }
end

---@param start Place
---@param exit string
---@param steps integer
---@return Place[]? places The start, and each place entered.
local function straight_run(start, exit, steps)
  local places = { start }
  for nth = 1, steps do
    places[nth + 1] = core.exit(places[nth], exit)
    if not places[nth + 1] then return nil end
  end
  return places
end

---The ways of going in one direction.
---@param may_stand boolean
---@return Way[]
function jumping.straight_ways(may_stand)
  return lists.map(board.DIRECTIONS, function(exit) return { exits = { exit, may_stand and "stay" or nil } } end)
end

---A move of exactly so many steps, all by the same exit.
---@param steps integer
---@return Gait
function jumping.straight_gait(steps)
  checks.count(steps, "`straight_gait`")
  local function sets_out(from, exit) return straight_run(from, exit, steps) end
  return { steps = steps, ways = jumping.straight_ways(false), sets_out = sets_out }
end

---An effect: move exactly so many steps, all in one direction.
---@param steps integer
---@return Effect
function move_straight(steps)
  local gait = jumping.straight_gait(checks.count(steps, "`move_straight`"))
  return walking.effect(("move %d in one direction"):format(steps), gait)
end

---What the table shows of a run: who is carried and to where, or nothing.
---@param run Place[]
---@param prey_on table<Place, boolean>
---@return string
local function outward_signs(run, prey_on)
  local signs = ""
  for nth = 1, #run - 1 do
    if prey_on[run[nth]] then signs = signs .. run[nth].number .. " " end
  end
  return signs ~= "" and signs .. run[#run].number or signs
end

---Records that a hidden run was one of those that would have looked the same.
---@param me Piece
---@param run Place[]
local function disclose_run(me, run)
  local prey_on, steps = {}, #run - 1
  for _, prey in ipairs(pieces.prey:revealed():all(me)) do
    prey_on[prey.at] = true
  end
  local signs = outward_signs(run, prey_on)
  for _, exit in ipairs(board.DIRECTIONS) do
    local fits = {}
    for _, start in ipairs(core.places()) do
      local other = straight_run(start, exit, steps)
      if other and outward_signs(other, prey_on) == signs then fits[other[steps]] = true end
    end
    core.bar(me, exit, lists.filter(core.places(), function(place) return not fits[place] end))
  end
end

---Moves by the same exit again and again. The prey on the way ends up on the last place.
---@param me Piece
---@param steps integer
---@param cause Cause
---@param afterwards fun(entered: Place[])?
---@return boolean moved
function jumping.barge(me, steps, cause, afterwards)
  local start, gait = me.at, jumping.straight_gait(steps)
  gait.carries = true
  return walking.go(me, gait, cause, me, function(it)
    local run = assert(straight_run(start, it.exits[1], it.steps))
    if me.hidden then disclose_run(me, run) end
    local last = table.remove(run)
    for _, carried in ipairs(hiding.caught(run, pieces.prey, me, cause)) do
      if carried.at then jumping.jump(carried, last, cause) end
    end
    if afterwards then afterwards(lists.with(lists.without(run, start), last)) end
  end)
end

return jumping
