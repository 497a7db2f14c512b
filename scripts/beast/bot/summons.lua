-- The estimates for placing summons, and for what they do.

local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local minds = require "beast.bot.mind"
local summoning = require "beast.rules.summoning"
local worths = require "beast.bot.worths"

local brood = {}

local DEEDS, run, max, min = estimates.DEEDS, estimates.run, math.max, math.min

---What a summon's bursting on a place would do there.
---@param mind Mind
---@param place Place
---@return number
function brood.burst(mind, place)
  local worth = estimates.ground(mind, place)
  for _, target in ipairs(core.pieces_in(place, "being")) do
    if target.team ~= mind.outlook.team then worth = worth + minds.hit(mind, target, 1) end
  end
  return worth
end

function DEEDS.burst(_, mind, at)
  local best = 0
  for _, place in ipairs(core.within(at, 1)) do
    best = max(best, brood.burst(mind, place) - worths.SUMMON * (mind.outlook.is_last_day and 0.3 or 0.8))
  end
  return best
end

---What a new summon on a place is worth.
---@param mind Mind
---@param place Place
---@return number
function brood.new_summon(mind, place)
  local seen, best = mind.outlook, 0
  for _, lure in ipairs(mind.lures) do
    best = max(best, lure.worth * (worths.FADING[lure.steps[place]] or 0) ^ 2)
  end
  local spots = seen.view.spots[mind.me.summon_kind]
    or seen.view.appetite.summons > 0 and seen.view.grounds[mind.me.habitat]
  for spot, worth in pairs(spots or {}) do
    best = max(best, worth * 2 * (worths.FADING[seen.study.steps[spot][place]] or 0) ^ 2)
  end
  local base = summoning.has_room(mind.me) and worths.SUMMON * (seen.is_last_day and 0.4 or 0.8) or -2
  return base + best * 0.3 - min(2, minds.risk(mind, place) * 0.1)
end

---What it is worth to have all of a Beast's summons act.
---@param mind Mind
---@return number
function brood.activation(mind)
  local sum = 0
  for _, it in ipairs(summoning.of(mind.me)) do
    sum = sum + estimates.now(it.activation.gist, minds.of(mind.outlook, it))
  end
  return sum
end

function DEEDS.summon(gist, mind, at)
  local me = mind.me
  if not me.summon_kind then return 0 end
  local best, habitat = mind.activation or brood.activation(mind), me.habitat
  mind.activation = best
  for _, place in ipairs(core.within(at, summoning.RANGE)) do
    if core.is(place, habitat) then best = max(best, brood.new_summon(mind, place)) end
  end
  return best * gist.count
end

function DEEDS.act(_, mind, at, crowd) return run(mind.me.activation.gist, mind, at, crowd) end

return brood
