-- Moves that keep to one direction.

local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local jumping = require "beast.rules.jumping"
local text = require "stdlib.text"
local walking = require "beast.rules.walking"

local straight_moves = {}

---@param steps integer
---@return Gait
local function straight(steps)
  ---@type fun(from: Place?, exit: string): Place?
  local function has_room(from, exit)
    for _ = 1, steps do
      from = from and core.exit(from, exit)
    end
    return from
  end
  return { steps = steps, ways = jumping.straight_ways(false), sets_out = has_room }
end

---An effect: move exactly so many steps, all by the same exit.
---@param steps integer
---@return Effect
function straight_moves.move(steps)
  return walking.effect(("move %d in one direction"):format(checks.count(steps, "`move`")), straight(steps))
end

---An effect: you move one such piece exactly so many steps, all by the same exit.
---@param which Filter
---@param steps integer
---@return Effect
function straight_moves.push(which, steps)
  which = filters.from(which, "piece", "`push`")
  local gait, in_sight = straight(checks.count(steps, "`push`")), which:revealed()
  return effects.new {
    text = ("push %s %s in one direction"):format(text.a(which.one), text.count(steps, "step")),
    asks = true,
    possible = choosing.any(in_sight),
    run = function(me, cause)
      local pushed = choosing.one(me, in_sight:all(me), "push whom?", cause, which.reach)
      return pushed ~= nil and walking.go(pushed, gait, { name = cause.name }, me)
    end,
  }
end

return straight_moves
