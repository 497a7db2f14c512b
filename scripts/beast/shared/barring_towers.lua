-- Watchtowers as walls: the locations that they guard, and pulling one down.

local core = require "stdlib.core"
local harm = require "beast.rules.wounds"

local towers = {}

---A location with a watchtower.
towers.guarded = any_place:that("has a watchtower", function(place) return core.count_in(place, "watchtower") > 0 end)

---For the `run` of a rule about an event on a guarded location: whoever acts destroys one watchtower there.
---@param it { at: Place, by: Piece, with: string? }
function towers.topple(it) harm.slay(core.pieces_in(it.at, "watchtower")[1], it.by, it.with or nil) end

return towers
