-- Watchtowers that are built away from their builder.

local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local towers = require "beast.rules.towers"

local distant_towers = {}

---An effect: put a watchtower on each such location. Once all are out, you may move one there instead.
---@param where Filter|Place|string|integer
---@return Effect
function distant_towers.build_on(where)
  local places = filters.from(where, "place", "`build_on`")
  return effects.new {
    text = "place a watchtower on each " .. places.one,
    gain = true,
    run = function(me, cause)
      for _, place in ipairs(places:all(me)) do
        towers.build(me, place, { name = cause.name, optional = true })
      end
    end,
  }
end

return distant_towers
