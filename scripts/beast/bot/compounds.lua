-- The estimates for effects that consist of other effects.

local estimates = require "beast.bot.estimates"
local filters = require "stdlib.filters"
local heuristics = require "beast.bot.heuristics"
local traits = require "beast.bot.traits"

local DEEDS, run, position = estimates.DEEDS, estimates.run, heuristics.position

---@param parts Effect[]
---@param first integer
---@param last integer
---@param heuristic Heuristic
---@param at Place
---@param uncertainty number
---@param follow_up FollowUp?
---@return number, Place, number
local function in_order(parts, first, last, heuristic, at, uncertainty, follow_up)
  local sum, direction, has_searched = 0, last < first and -1 or 1, false
  for nth = first, last, direction do
    local part, following = parts[nth], parts[nth + direction]
    local deed = part.gist and part.gist.deed
    local after = deed == "attack" and has_searched and { attacks = 0, searches = true }
      or following and following.gist and following.gist.deed == "attack" and traits.of(following)
      or deed ~= "attack" and follow_up
      or nil
    local gain
    gain, at, uncertainty = run(part.gist, heuristic, at, uncertainty, after)
    sum, has_searched = sum + gain, has_searched or deed == "search"
  end
  return sum, at, uncertainty
end

DEEDS["in order"] = function(gist, heuristic, at, uncertainty, follow_up)
  local gain, to, uncertainty_after =
    in_order(assert(gist.parts), 1, #gist.parts, heuristic, at, uncertainty, follow_up)
  if gist.is_a_bargain and gain <= 0 then return 0 end
  return gain, to, uncertainty_after
end

DEEDS["in any order"] = function(gist, heuristic, at, uncertainty, follow_up)
  local parts = assert(gist.parts)
  local gain, to, uncertainty_after = in_order(parts, 1, #parts, heuristic, at, uncertainty, follow_up)
  if to == at and uncertainty_after == uncertainty then return gain end
  local other, other_to, other_uncertainty = in_order(parts, #parts, 1, heuristic, at, uncertainty, follow_up)
  if other + position(heuristic, other_to, other_uncertainty) > gain + position(heuristic, to, uncertainty_after) then
    return other, other_to, other_uncertainty
  end
  return gain, to, uncertainty_after
end

DEEDS["one of"] = function(gist, heuristic, at, uncertainty, follow_up)
  local best, best_gain, best_at, best_uncertainty = position(heuristic, at, uncertainty), 0, at, uncertainty
  for _, part in ipairs(gist.parts) do
    local gain, to, uncertainty_after =
      run(part.gist, heuristic, at, uncertainty, part.gist and part.gist.deed ~= "attack" and follow_up or nil)
    local worth = gain + position(heuristic, to, uncertainty_after)
    if worth > best then
      best, best_gain, best_at, best_uncertainty = worth, gain, to, uncertainty_after
    end
  end
  return best_gain, best_at, best_uncertainty
end

function DEEDS.each(gist, heuristic, at, uncertainty, follow_up)
  local gains, part, to, uncertainty_after = {}, gist.parts[1], at, uncertainty
  for nth, other in ipairs(filters.members(gist.who, heuristic.me)) do
    if other == heuristic.me and not gist.most then
      gains[nth], to, uncertainty_after = run(part.gist, heuristic, at, uncertainty, follow_up)
    else
      local is_enemy = other.team and other.team ~= heuristic.outlook.team
      gains[nth] = is_enemy and 0 or estimates.now(part.gist, heuristics.of(heuristic.outlook, other))
    end
  end
  return estimates.sum_of_best(gains, gist.most), to, uncertainty_after
end

function DEEDS.per(gist, heuristic, at, uncertainty, follow_up)
  local times, part = gist.amount.of(heuristic.me), gist.parts[1]
  if times <= 0 then return 0 end
  if part.scaled then return run(part.scaled(times).gist, heuristic, at, uncertainty, follow_up) end
  return run(part.gist, heuristic, at, uncertainty) * times
end

DEEDS["only if"] = function(gist, heuristic, at, uncertainty, follow_up)
  if not gist.condition.holds(heuristic.me) then return 0 end
  return run(gist.parts[1].gist, heuristic, at, uncertainty, follow_up)
end
