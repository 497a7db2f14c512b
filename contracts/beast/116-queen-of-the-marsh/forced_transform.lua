-- Transforming one location of the player's choice, where choosing none is not allowed.

local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local habitats = require "beast.rules.habitats"
local text = require "stdlib.text"

local forced = {}

---An effect: choose one such location, and transform it. Unlike `transform_up_to`, only an optional cause can skip it.
---@param where Filter
---@return Effect
function forced.transform_one(where)
  where = filters.from(where, "place", "`transform_one`")
  return effects.new {
    text = "transform " .. text.a(where.one),
    asks = true,
    on_map = true,
    run = function(me, cause)
      local chosen = choosing.one(me, where:all(me), "transform which location?", cause, where.reach)
      return chosen ~= nil and habitats.transform(me, { chosen }, cause)
    end,
  }
end

return forced
