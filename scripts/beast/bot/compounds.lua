-- The estimates for effects that consist of other effects.

local estimates = require "beast.bot.estimates"
local filters = require "stdlib.filters"
local minds = require "beast.bot.mind"
local traits = require "beast.bot.traits"

local DEEDS, run, position = estimates.DEEDS, estimates.run, minds.position

---@param parts Effect[]
---@param first integer
---@param last integer
---@param mind Mind
---@param at Place
---@param crowd number
---@param sequel Sequel?
---@return number, Place, number
local function in_order(parts, first, last, mind, at, crowd, sequel)
  local sum, direction, has_searched = 0, last < first and -1 or 1, false
  for nth = first, last, direction do
    local part, following = parts[nth], parts[nth + direction]
    local deed = part.gist and part.gist.deed
    local after = deed == "attack" and has_searched and { blows = 0, searches = true }
      or following and following.gist and following.gist.deed == "attack" and traits.of(following)
      or deed ~= "attack" and sequel
      or nil
    local gain
    gain, at, crowd = run(part.gist, mind, at, crowd, after)
    sum, has_searched = sum + gain, has_searched or deed == "search"
  end
  return sum, at, crowd
end

DEEDS["in order"] = function(gist, mind, at, crowd, sequel)
  local gain, to, crowd_after = in_order(assert(gist.parts), 1, #gist.parts, mind, at, crowd, sequel)
  if gist.is_a_bargain and gain <= 0 then return 0 end
  return gain, to, crowd_after
end

DEEDS["in any order"] = function(gist, mind, at, crowd, sequel)
  local parts = assert(gist.parts)
  local gain, to, crowd_after = in_order(parts, 1, #parts, mind, at, crowd, sequel)
  if to == at and crowd_after == crowd then return gain end
  local other, other_to, other_crowd = in_order(parts, #parts, 1, mind, at, crowd, sequel)
  if other + position(mind, other_to, other_crowd) > gain + position(mind, to, crowd_after) then
    return other, other_to, other_crowd
  end
  return gain, to, crowd_after
end

DEEDS["one of"] = function(gist, mind, at, crowd, sequel)
  local best, best_gain, best_at, best_crowd = position(mind, at, crowd), 0, at, crowd
  for _, part in ipairs(gist.parts) do
    local gain, to, crowd_after =
      run(part.gist, mind, at, crowd, part.gist and part.gist.deed ~= "attack" and sequel or nil)
    local worth = gain + position(mind, to, crowd_after)
    if worth > best then
      best, best_gain, best_at, best_crowd = worth, gain, to, crowd_after
    end
  end
  return best_gain, best_at, best_crowd
end

function DEEDS.each(gist, mind, at, crowd, sequel)
  local gains, part, to, crowd_after = {}, gist.parts[1], at, crowd
  for nth, other in ipairs(filters.members(gist.who, mind.me)) do
    if other == mind.me and not gist.most then
      gains[nth], to, crowd_after = run(part.gist, mind, at, crowd, sequel)
    else
      local is_foe = other.team and other.team ~= mind.outlook.team
      gains[nth] = is_foe and 0 or estimates.now(part.gist, minds.of(mind.outlook, other))
    end
  end
  return estimates.sum_of_best(gains, gist.most), to, crowd_after
end

function DEEDS.per(gist, mind, at, crowd, sequel)
  local times, part = gist.amount.of(mind.me), gist.parts[1]
  if times <= 0 then return 0 end
  if part.scaled then return run(part.scaled(times).gist, mind, at, crowd, sequel) end
  return run(part.gist, mind, at, crowd) * times
end

DEEDS["only if"] = function(gist, mind, at, crowd, sequel)
  if not gist.condition.holds(mind.me) then return 0 end
  return run(gist.parts[1].gist, mind, at, crowd, sequel)
end
