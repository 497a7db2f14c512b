-- How much damage a piece can deal, and what that is worth.

local core = require "stdlib.core"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"

local blows = {}

local max = math.max

---How many attacks it can make on a place today.
---@param heuristic Heuristic
---@param place Place
---@return number
function blows.attacks_on(heuristic, place)
  local home = heuristic.habitat_attacks
  return heuristic.attacks + (home > 0 and (heuristic.can_transform or core.is(place, heuristic.habitat)) and home or 0)
end

---How much damage it can deal on a place today.
---@param heuristic Heuristic
---@param place Place
---@param attacks number
---@return number
function blows.firepower(heuristic, place, attacks)
  local master, own = heuristic.master, heuristic.weights
  if master then
    return heuristic.damage * own.summon_blows + master.damage * blows.attacks_on(master, place) * own.owner_blows
  end
  return attacks * heuristic.damage + (attacks >= 1 and heuristic.spare_damage or 0)
end

---What dealing damage to a piece now is worth.
---@param heuristic Heuristic
---@param target Piece
---@param amount number
---@return number
function blows.damage_worth(heuristic, target, amount)
  local prize = heuristic.force and heuristic.force.prize_for[target]
  if not prize then
    local plain = target.team and prizes.plain_worth(target, heuristic.weights) or 0
    return target.team == heuristic.outlook.team and -plain or plain
  end
  local left = max(1, prize.health - target.wounds)
  local worth, own = prize.worth, heuristic.weights
  if worth > 0 and prize.team and target.owner then
    local attraction = outlooks.team_study_of(heuristic.outlook.study, target.team).attraction
    local nearness = attraction[heuristic.numbers[target.at]] or 0
    worth = worth * (1 + nearness * own.summon_at_goal)
  end
  if amount >= left then return worth end
  if not prize.heals or worth < 0 then return prizes.per_wound(prize, own) * amount end
  local place = target.at
  local can_finish = blows.firepower(heuristic, place, max(1, blows.attacks_on(heuristic, place))) >= left
  return worth * amount / left * (can_finish and own.finishing or own.unfinished)
end

---What one attack on a piece is worth, with any ancient powers that are worth spending on it.
---@param heuristic Heuristic
---@param target Piece
---@return number
function blows.attack_worth(heuristic, target)
  local best = blows.damage_worth(heuristic, target, heuristic.damage)
  for spent = 1, heuristic.powers do
    best = max(
      best,
      blows.damage_worth(heuristic, target, heuristic.damage + spent) - spent * heuristic.outlook.team_study.power
    )
  end
  return best
end

return blows
