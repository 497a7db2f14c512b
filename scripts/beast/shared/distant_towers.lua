-- Watchtowers that are built away from their builder.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local text = require "stdlib.text"
local towers = require "beast.rules.towers"

local distant_towers = {}

---An effect for a hunter: place a watchtower on one such location, up to so many steps away.
---@param steps integer
---@param where Filter
---@return Effect
function distant_towers.build_within(steps, where)
  return effects.new {
    text = ("place a watchtower up to %s away, on %s"):format(text.count(steps, "step"), text.a(where.one)),
    asks = true,
    on_map = true,
    run = function(me, cause)
      local site = choosing.one(me, where:keep(core.within(me.at, steps), me), "place a watchtower where?", cause)
      return site ~= nil and towers.build(me, site, cause)
    end,
  }
end

return distant_towers
