-- A summon that runs back towards its Beast, which may be hidden.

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
  local near = any_place:where(
    function(it) return is_on_the_way(runner.at, it, home) and steps_between(home, it) <= RANGE end
  )
  local fitting = near:where(function(it) return answer_to(summon_place, { by = runner.owner, at = it }) end):all()
  return fitting[1] and fitting or near:all()
end

---@param runner Piece
---@param stop Place
local function run_to(runner, stop)
  while runner.at and runner.at ~= stop do
    local from = runner.at
    local ahead = any_place:adjacent():where(function(it) return is_on_the_way(from, it, stop) end)
    local to = choose_one(runner, ahead, "run by which way?")
    if not to or not trigger(arrival, { of = runner, from = from, at = to }) then return end
  end
end

---An effect for a summon: it loses its wounds, and runs step by step along a shortest way to its Beast. Its player
---stops it within 2 steps of the Beast, on a location where it could be summoned if the way has one.
homing.run_home = effect("run back to your Beast", function(me)
  local owner = me.owner
  if not owner or not owner.at or not me.at then return false end
  me.wounds = 0
  announce("{1} on {2} runs away.", me, me.at)
  local question, choices = "Your summon runs away: where does it stop?", stops(me, owner.at)
  -- A hidden Beast is asked even if it has one choice, which keeps that a secret.
  local stop = (owner.hidden or choices[2]) and ask(owner, question, choices) or choices[1]
  if not stop then return false end
  disclose(owner, function(spot) return table.find(stops(me, spot), stop) ~= nil end)
  run_to(me, stop)
end)

return homing
