-- Watchtowers that block movement, and that a rule places or destroys. Requiring it changes nothing.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local harm = require "beast.rules.harm"
local supplies = require "beast.rules.supplies"

local barring_towers = {}

---@return integer
local function towers_in_use() return #core.pieces "watchtower" end

---Inside a function, puts a watchtower on a location. If the supply is empty, it does nothing.
---@param where Place
function barring_towers.raise(where)
  if supplies.left("watchtower", towers_in_use) == 0 then return core.log "No watchtower is left to place." end
  board.add("watchtower", where, nil, {})
end

---For the `run` of a rule about an event on a location with watchtowers: whoever acts destroys one of them.
---@param it { at: Place, by: Piece, with: string? }
function barring_towers.topple(it) harm.slay(core.pieces_in(it.at, "watchtower")[1], it.by, it.with or nil) end

return barring_towers
