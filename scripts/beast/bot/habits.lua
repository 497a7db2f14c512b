-- Leanings that the estimates do not explain, but that won more games when bots chose partly by chance.

local core = require "stdlib.core"
local outlooks = require "beast.bot.outlook"

local habits = {}

---Team mates who are further apart gain nothing more by it.
local FAR = 6

---@param heuristic Heuristic
---@param place Place
---@return number
local function steps_to_a_mate(heuristic, place)
  local least, steps = FAR, heuristic.outlook.study.steps[place]
  for _, mate in ipairs(heuristic.mates) do
    least = math.min(least, steps[mate.at] or FAR)
  end
  return least
end

---What a figure that hunts likes about a place for its next step.
---@param heuristic Heuristic
---@param place Place
---@return number
function habits.stepping_to(heuristic, place)
  local outlook, own, me = heuristic.outlook, heuristic.weights, heuristic.me
  if not heuristic.has_hand or me.team ~= outlook.team or not outlook.team_study.needs_damage then return 0 end
  local worth = own.step_from_mate * steps_to_a_mate(heuristic, place)
    + own.step_per_road * #core.exits(place)
    + (me.habitat and core.is(place, me.habitat) and own.step_home or 0)
  local steps = outlook.study.steps[place]
  for _, enemy in ipairs(outlook.enemies) do
    if enemy.piece.hand then
      for nth, hideout in ipairs(enemy.places) do
        worth = worth + own.step_from_enemy * enemy.chances[nth] * (steps[hideout] or FAR)
      end
      local attraction = outlooks.team_study_of(outlook.study, enemy.piece.team).attraction[place]
      worth = worth + (game.round > 1 and attraction or 0) * own.step_on_guard
    end
  end
  return worth
end

return habits
