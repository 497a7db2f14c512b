-- The random choices of scripted hunters. Everyone sees each roll.

local lists = require "stdlib.lists"

local dice = {}

---The one with the highest score. Chance breaks a tie.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T?
function dice.best(list, score)
  return at_random(lists.all_lowest(list, function(item) return -score(item) end))
end

return dice
