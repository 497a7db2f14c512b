-- Moves that keep to one direction. Requiring it does nothing.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"

local straight_moves = {}

---For `walking.go` and `walking.effect`: exactly so many steps, all by the same compass exit.
---@param steps integer
---@return Gait
function straight_moves.gait(steps)
  checks.count(steps, "`gait`")
  ---@type fun(from: Place?, exit: string): Place?
  local function has_room(from, exit)
    for _ = 1, steps do
      from = from and core.exit(from, exit)
    end
    return from
  end
  return { steps = steps, ways = jumping.straight_ways(false), sets_out = has_room }
end

return straight_moves
