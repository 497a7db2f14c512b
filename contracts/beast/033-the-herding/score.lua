-- The score that a won game ends with.

local verdict = require "beast.shared.final_verdict"

---@param town Place
---@return integer
local function worth(town)
  local value = 0
  for _, it in ipairs(animal:at(town):all()) do
    value = value + it.printed_bounty
  end
  if noble:at(town):all()[1] then return -value end
  return farmer:at(town):all()[1] and 2 * value or value
end

verdict.keep_score(
  "a settlement is worth the bounties of its animals, double with the farmer, but as much against you with a noble. "
    .. "Each grudge and wound that you or the farmer have costs 1",
  function()
    local score = 0
    for _, town in ipairs(settlement:all()) do
      score = score + worth(town)
    end
    for _, it in ipairs(figure:all()) do
      score = score - it.grudges - it.wounds
    end
    return score
  end
)

ruling "The score may be negative. Starting wounds count and healed ones do not. The farmer does not double a settlement that has a noble."
