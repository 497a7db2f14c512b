-- Traps that are shown and stay set.

local traps = require "beast.rules.traps"

local face_up_traps = {}

---An event: a trap is taken off the map unsprung. It has the fields `card`, `trap` and `with`.
face_up_traps.removal = traps.removal

---For the `run` of a rule that runs instead of `removal`: everyone sees the trap's card and habitat from now on.
---@param it { trap: Trap }
function face_up_traps.turn_up(it) traps.turn_up(it.trap) end

return face_up_traps
