-- Moves that keep to one direction.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"
local walking = require "beast.rules.walking"

local straight_moves = {}

---An effect: move exactly so many steps, all by the same exit.
---@param steps integer
---@return Effect
function straight_moves.move(steps)
  local words = ("move %d in one direction"):format(checks.count(steps, "`move`"))
  local function has_room(from, exit)
    for _ = 1, steps do
      from = from and core.exit(from, exit)
    end
    return from
  end
  return walking.effect(words, { steps = steps, ways = jumping.straight_ways(false), sets_out = has_room })
end

return straight_moves
