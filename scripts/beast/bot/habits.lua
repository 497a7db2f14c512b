-- Leanings that the estimates do not explain, but that won more games when bots chose partly by chance.

local core = require "stdlib.core"

local habits = {}

---Team mates who are further apart gain nothing more by it.
local FAR = 6

---@param heuristic Heuristic
---@param steps Steps
---@return number
local function steps_to_a_mate(heuristic, steps)
  local least, mates = FAR, heuristic.mates
  for nth = 1, #mates do
    least = math.min(least, steps[mates[nth].number] or FAR)
  end
  return least
end

---What a figure that hunts likes about each place for its next step.
---@param heuristic Heuristic
---@return (fun(place: Place): number)? Nil if it is no such figure.
function habits.of(heuristic)
  local outlook, own, habitat = heuristic.outlook, heuristic.weights, heuristic.habitat
  if not heuristic.has_hand or heuristic.me.team ~= outlook.team or not outlook.team_study.needs_damage then
    return nil
  end
  local enemies, on_guard = outlook.enemies, game.round > 1 and own.step_on_guard or 0
  return function(place)
    local steps, number = outlook.study.steps[place], heuristic.numbers[place]
    local worth = own.step_from_mate * steps_to_a_mate(heuristic, steps)
      + own.step_per_road * #core.exits(place)
      + (habitat and core.is(place, habitat) and own.step_home or 0)
    for nth_enemy = 1, #enemies do
      local enemy = enemies[nth_enemy]
      if enemy.has_hand then
        local chances, numbers, expected = enemy.chances, enemy.numbers, 0
        for nth = 1, #numbers do
          expected = expected + chances[nth] * (steps[numbers[nth]] or FAR)
        end
        worth = worth + own.step_from_enemy * expected + (enemy.team_study.attraction[number] or 0) * on_guard
      end
    end
    return worth
  end
end

return habits
