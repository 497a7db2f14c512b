-- The chance in a scripted hunter's choices. Everyone sees each roll.

local core = require "stdlib.core"

local dice = {}

---One of a list at random, or nil if it is empty.
---@generic T
---@param list T[]
---@return T?
function dice.any(list) return list[list[2] and core.roll("scripted hunters", #list, true) or 1] end

---The one with the highest score. Chance breaks a tie.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T?
function dice.best(list, score)
  local leaders, highest = {}, -math.huge
  for _, item in ipairs(list) do
    local points = score(item)
    if points > highest then
      leaders, highest = {}, points
    end
    if points == highest then table.insert(leaders, item) end
  end
  return dice.any(leaders)
end

return dice
