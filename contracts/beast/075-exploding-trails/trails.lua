-- Trail tokens that do harm: chains of them on the map, and those that hunters carry.

local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local harm = require "beast.rules.harm"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local trails = {}

---@class Piece
---@field trails_carried integer

things.fields("piece", { trails_carried = 0 })

---An effect: put a trail token on your board.
trails.take = effects.new {
  text = "take a trail",
  gain = true,
  run = function(me)
    me.trails_carried = me.trails_carried + 1
    announce("{1} now carries a trail more.", me)
  end,
}

---An effect: take a trail token off your board.
trails.shed = effects.new {
  text = "shed a trail",
  gain = true,
  run = function(me)
    if me.trails_carried == 0 then return end
    me.trails_carried = me.trails_carried - 1
    announce("{1} sheds a trail.", me)
  end,
}

local fuse, victim = location_with(trail), either(hunter, settler)

---An effect: the trail tokens adjacent to you leave the map, then those adjacent to them, and so on. Everyone learns
---where you are.
trails.set_off = effect("set off the adjacent trails", function(bolgin, cause)
  local sources = { disclose(bolgin, function(spot) return spot end) }
  while sources[1] do
    local _, neighbours = core.exits(table.remove(sources, 1))
    for _, spot in ipairs(fuse:keep(neighbours)) do
      announce("The trail on {1} explodes.", spot)
      for _, token in ipairs(pieces_on(spot, trail)) do
        core.destroy(token)
      end
      for _, caught in ipairs(pieces_on(spot, victim)) do
        harm.deal(caught, 1, bolgin, cause.name)
      end
      table.insert(sources, spot)
    end
  end
end)

display.panel("Trails carried", function()
  local carriers = lists.filter(game.order, function(it) return it.trails_carried > 0 end)
  return lists.map(carriers, function(it) return { lead = it.name .. ":", text = tostring(it.trails_carried) } end)
end)

return trails
