-- The dead as something to spend.

local core = require "stdlib.core"
local filters = require "stdlib.filters"

local corpses = {}

---An effect: one such dead piece stays off the map, but no longer counts for `dead`.
---@param which Filter
---@return Effect
function corpses.expend(which)
  which = filters.from(which, "piece", "`expend`")
  return effect(("expend a dead %s, which no longer counts as dead"):format(which.one), function(me)
    local body = which:keep(core.all_pieces "dead", me)[1]
    if not body then return false end
    body.dead = false
    core.log("{1} expends a dead {2}.", me, body.name)
  end)
end

return corpses
