-- Traps that spring on something other than a reveal.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local traps = require "beast.rules.traps"

local triggers = {}

---Inside a function, springs on a piece each trap that matches its location, the oldest first.
---@param target Piece
---@param how { optional: boolean? }? `optional`: whoever set a trap may hold it back.
function triggers.spring_on(target, how)
  for _, trap in ipairs(game.traps) do
    -- An earlier trap may have killed the target, or set off this one.
    local where = lists.find(game.traps, function(other) return other.serial == trap.serial end) and target.at
    if where and core.is(where, trap.zone) and traps.matches(trap, function(it) return core.is(where, it) end) then
      local words = ("spring trap %d on the %s on %s?"):format(trap.serial, target.name, tostring(where))
      if not (how and how.optional) or confirm(trap.setter, words) then traps.spring(trap, target) end
    end
  end
end

---Inside a function, turns every trap face up.
function triggers.turn_all_up()
  for _, trap in ipairs(game.traps) do
    if not trap.face_up then traps.turn_up(trap) end
  end
end

---An effect: every trap in your zone is removed.
triggers.clear_your_zone = effect("remove every trap in your zone", function(me, cause)
  for _, trap in ipairs(game.traps) do
    if core.is(me.at, trap.zone) then traps.remove(trap, cause.name) end
  end
end)

return triggers
