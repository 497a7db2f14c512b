-- Watchtowers that the rules put up, with no player to move an old one once all are out.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local supplies = require "beast.rules.supplies"

local towers = {}

---@return integer
local function towers_in_use() return #core.pieces "watchtower" end

---Inside a function, puts a watchtower on a location, if the supply has one.
---@param where Place
function towers.raise(where)
  if supplies.left("watchtower", towers_in_use) == 0 then return core.log "No watchtower is left to place." end
  board.add("watchtower", where, nil, {})
end

return towers
