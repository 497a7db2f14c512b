-- Dice and lots, for all to see.

local checks = require "stdlib.checks"
local core = require "stdlib.core"

---Inside a function, rolls a die with so many faces, for all to see.
---@param faces integer
---@return integer
function roll(faces)
  local face = core.roll("die", checks.count(faces, "`roll`"), true)
  core.log("The die shows {1}.", face)
  return face
end

---Inside a function, draws lots for one of a list, for all to see. Returns nil if the list is empty.
---@generic T
---@param choices T[]
---@return T?
function at_random(choices)
  local second = checks.sort(choices, "table", "`at_random`")[2]
  local has_several = second or second == false and checks.is_strict
  return choices[has_several and core.roll("lots", #choices, true) or 1]
end
