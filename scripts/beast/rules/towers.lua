-- Placing watchtowers.

local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local supplies = require "beast.rules.supplies"

local towers = {}

---@return integer
local function towers_in_use() return #core.pieces "watchtower" end

---Puts a watchtower on a place. If all are out, the builder moves one there.
---@param builder Piece
---@param place Place
---@param cause Cause
---@return Piece|false tower
function towers.build(builder, place, cause)
  if supplies.left("watchtower", towers_in_use) == 0 then
    local elsewhere = lists.filter(core.pieces "watchtower", function(tower) return tower.at ~= place end)
    local moved = choosing.one(builder, elsewhere, "all watchtowers are out: move which?", cause)
    if not moved then return false end
    core.log("The watchtower on {1} is taken down.", moved.at)
    core.put(moved, nil)
  end
  return board.add("watchtower", place, nil, cause)
end

---An effect: put a watchtower on your location. If all are out, move one here.
build_watchtower = effects.new {
  text = "place a watchtower",
  gist = { deed = "tower" },
  on_map = true,
  run = function(me, cause)
    hiding.is_near(me, me.at, 0)
    return towers.build(me, me.at, cause)
  end,
}

return towers
