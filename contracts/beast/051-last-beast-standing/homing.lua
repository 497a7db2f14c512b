-- A summon that runs back towards its Beast, which may be hidden.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"

local homing = {}

local RANGE = 2

---@param from Place
---@param via Place
---@param to Place
---@return boolean
local function is_on_the_way(from, via, to)
  local there, onward = steps_between(from, via), steps_between(via, to)
  return there ~= nil and onward ~= nil and there + onward == steps_between(from, to)
end

---Where a summon may stop if its Beast is on `home`.
---@param runner Piece
---@param home Place
---@return Place[]
local function stops(runner, home)
  local near = lists.filter(core.within(home, RANGE), function(it) return is_on_the_way(runner.at, it, home) end)
  local fitting = lists.filter(
    near,
    function(it) return questions.answer(summon_place, { by = runner.owner, at = it }) end
  )
  return fitting[1] and fitting or near
end

---@param runner Piece
---@param stop Place
---@param cause Cause
local function run_to(runner, stop, cause)
  while runner.at and runner.at ~= stop do
    local from = runner.at
    local _, neighbours = core.exits(from)
    local ahead = lists.filter(neighbours, function(it) return it ~= from and is_on_the_way(from, it, stop) end)
    local to = choosing.one(runner, ahead, "run by which way?", cause)
    if not to or not events.raise(arrival, { of = runner, from = from, at = to, with = cause.name }) then return end
  end
end

---An effect for a summon: it loses its wounds, and runs step by step along a shortest way to its Beast. Its player
---stops it within 2 steps of the Beast, on a location where it could be summoned if the way has one.
homing.run_home = effect("run back to your Beast", function(me)
  local owner, cause = me.owner, {}
  if not owner or not owner.at or not me.at then return false end
  me.wounds = 0
  announce("{1} on {2} runs away.", me, me.at)
  local query = { kind = "nearby", text = "Your summon runs away: where does it stop?", public = not owner.hidden }
  query.options = stops(me, owner.at)
  local stop = asking.ask(owner, query)
  if not stop then return false end
  disclose(owner, function(spot) return table.find(stops(me, spot), stop) ~= nil end)
  run_to(me, stop, cause)
end)

return homing
