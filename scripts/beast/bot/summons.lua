-- The estimates for placing summons, and for what they do.

local blows = require "beast.bot.blows"
local core = require "stdlib.core"
local danger = require "beast.bot.danger"
local estimates = require "beast.bot.estimates"
local heuristics = require "beast.bot.heuristics"
local summoning = require "beast.rules.summoning"

local summon_estimates = {}

local DEEDS, run, max, min = estimates.DEEDS, estimates.run, math.max, math.min

---What a summon's Burst on a place is worth.
---@param heuristic Heuristic
---@param place Place
---@return number
function summon_estimates.burst(heuristic, place)
  local worth = estimates.ground(heuristic, place)
  for _, target in ipairs(core.pieces_in(place, "being")) do
    if target.team ~= heuristic.outlook.team then worth = worth + blows.damage_worth(heuristic, target, 1) end
  end
  return worth
end

---@param heuristic Heuristic
---@return number
local function worth_of_one(heuristic)
  local own = heuristic.weights
  return own.summon * (heuristic.outlook.is_last_day and own.new_summon_last or own.new_summon)
end

function DEEDS.burst(_, heuristic, at)
  local best = 0
  for _, place in ipairs(core.within(at, 1)) do
    best = max(best, summon_estimates.burst(heuristic, place) - worth_of_one(heuristic))
  end
  return best
end

---What a new summon on a place is worth.
---@param heuristic Heuristic
---@param place Place
---@return number
function summon_estimates.new_summon(heuristic, place)
  local outlook, discounts, best = heuristic.outlook, heuristic.weights.discounts, 0
  local number = heuristic.numbers[place]
  for _, target in ipairs(heuristic.targets) do
    best = max(best, target.worth * (discounts[target.steps[number]] or 0) ^ 2)
  end
  local spots = outlook.team_study.spots[heuristic.me.summon_kind]
    or outlook.team_study.card_bonus.summons > 0 and outlook.team_study.grounds[heuristic.me.habitat]
  for spot, worth in pairs(spots or {}) do
    best = max(best, worth * 2 * (discounts[outlook.study.steps[spot][number]] or 0) ^ 2)
  end
  local base = summoning.has_room(heuristic.me) and worth_of_one(heuristic) or -2
  return base + best * heuristic.weights.summon_near_prey - min(2, danger.risk(heuristic, place) * 0.1)
end

---What it is worth to have all of a Beast's summons act.
---@param heuristic Heuristic
---@return number
function summon_estimates.activation(heuristic)
  local sum = 0
  for _, it in ipairs(summoning.of(heuristic.me)) do
    sum = sum + estimates.now(it.activation.gist, heuristics.of(heuristic.outlook, it))
  end
  return sum
end

function DEEDS.summon(gist, heuristic, at)
  local me = heuristic.me
  if not me.summon_kind then return 0 end
  local best, habitat = heuristic.activation or summon_estimates.activation(heuristic), me.habitat
  heuristic.activation = best
  for _, place in ipairs(core.having(core.within(at, summoning.RANGE), habitat)) do
    best = max(best, summon_estimates.new_summon(heuristic, place))
  end
  return best * gist.count
end

function DEEDS.act(_, heuristic, at, uncertainty) return run(heuristic.me.activation.gist, heuristic, at, uncertainty) end

return summon_estimates
