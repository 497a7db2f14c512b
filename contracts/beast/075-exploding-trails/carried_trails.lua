-- Trail tokens that do harm: chains of them on the map, and those that hunters carry.

local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local harm = require "beast.rules.harm"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local carried = {}

---@class Piece
---@field trails_carried integer

things.fields("piece", { trails_carried = 0 })

---An effect: put a trail token on your board.
carried.take = effects.new {
  text = "take a trail",
  gain = true,
  run = function(me)
    me.trails_carried = me.trails_carried + 1
    core.log("{1} now carries a trail more.", me)
  end,
}

---An effect: take a trail token off your board.
carried.shed = effects.new {
  text = "shed a trail",
  gain = true,
  run = function(me)
    if me.trails_carried == 0 then return end
    me.trails_carried = me.trails_carried - 1
    core.log("{1} sheds a trail.", me)
  end,
}

---A location with a trail token. A Beast's marker is none.
carried.tokens = any_place:that("", function(it) return core.count_in(it, "trail") > 0 end):called "trail token"

---An effect: the trail tokens adjacent to you leave the map, then those adjacent to them, and so on. Such
---pieces on each of those locations take 1 damage from you. Everyone learns where you are.
---@param victims Filter
---@return Effect
function carried.set_off_chain(victims)
  return effect("set off the adjacent trails", function(me, cause)
    local sources = { disclose(me, function(spot) return spot end) }
    while sources[1] do
      local _, neighbours = core.exits(table.remove(sources, 1))
      for _, place in ipairs(carried.tokens:keep(neighbours)) do
        core.log("The trail on {1} explodes.", place)
        for _, token in ipairs(core.pieces_in(place, "trail")) do
          core.destroy(token)
        end
        for _, victim in ipairs(victims:keep(core.pieces_in(place), me)) do
          harm.deal(victim, 1, me, cause.name)
        end
        table.insert(sources, place)
      end
    end
  end)
end

---Inside a function, how many movement cards lie in a piece's row.
carried.row_length = core.hidden_steps

display.panel("Trails carried", function()
  local carriers = lists.filter(game.order, function(it) return it.trails_carried > 0 end)
  return lists.map(carriers, function(it) return { lead = it.name .. ":", text = tostring(it.trails_carried) } end)
end)

return carried
