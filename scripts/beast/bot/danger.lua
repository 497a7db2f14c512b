-- What a piece has to fear on each place.

local core = require "stdlib.core"
local prizes = require "beast.bot.prizes"

local danger = {}

local max = math.max

local NONE = {}
---A threat that costs less than this is ignored.
local SLIGHT = 0.4

---The expected loss from standing on a place, if its enemies know that it is there.
---@param heuristic Heuristic
---@param place Place
---@return number
function danger.risk(heuristic, place)
  local number = heuristic.numbers[place]
  local risk = heuristic.risks[number]
  if risk then return risk end
  local threats, shares = heuristic.threats, heuristic.weights.threats
  risk = 0
  for nth = 1, #threats do
    local threat = threats[nth]
    risk = risk + threat.cost * (shares[threat.steps[number]] or 0)
  end
  heuristic.risks[number] = risk
  return risk
end

---@param heuristic Heuristic
---@param is_of_the_team boolean
function danger.find_threats(heuristic, is_of_the_team)
  local me, outlook, own = heuristic.me, heuristic.outlook, heuristic.weights
  local caution = not is_of_the_team and own.caution_for_others
    or outlook.team_study.wins_on_time and own.caution_ahead
    or outlook.is_last_day and own.caution_last
    or own.caution
  for _, enemy in ipairs(outlook.enemies) do
    local prize = enemy.force and enemy.force.prize_for[me]
    local per_wound = prize and max(prizes.per_wound(prize, own), heuristic.wound)
      or enemy.force and not heuristic.has_hand and prizes.plain_worth(me, own)
      or 0
    -- Discount cheap wounds: only a hunter's last wound matters much, and a Beast usually prefers other targets.
    if per_wound < 10 and heuristic.has_hand then per_wound = per_wound * own.cheap_wounds end
    local peril = per_wound * caution * enemy.attack_chance
    for nth = 1, peril > SLIGHT and #enemy.places or 0 do
      local cost, place = peril * enemy.chances[nth], enemy.places[nth]
      if cost > SLIGHT then
        heuristic.threats[#heuristic.threats + 1] = { steps = outlook.study.steps[place], cost = cost }
      end
    end
  end
  for _, hostile in ipairs(heuristic.has_hand and outlook.study.hostiles or NONE) do
    local cost = heuristic.wound * caution * 0.5
    if hostile.at then
      heuristic.threats[#heuristic.threats + 1] = { steps = outlook.study.steps[hostile.at], cost = cost }
    end
  end
end

---What being revealed on a place is expected to cost, by the traps there.
---@param heuristic Heuristic
---@param place Place
---@return number
function danger.trap_risk(heuristic, place)
  local traps = 0
  for _, trap in ipairs(heuristic.moves_in_secret and game.traps or NONE) do
    if core.is(place, trap.zone) then traps = traps + 1 end
  end
  return traps * heuristic.wound * heuristic.weights.trap_fear
end

return danger
