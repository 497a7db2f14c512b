-- A spooked hunter leaves the map for the round without dying, and keeps their cards and candy.

local spooked = {}

local bench = pile "time-out"
local once_spooked = mark("spooked"):unlisted()

---A hunter who is out now. They are back once they are put on the map.
spooked.now = hunters
  :where(function(it) return it.inside and table.find(bench:pieces(), it) end)
  :called("hunter spooked in one round", "hunters spooked in one round")

spooked.ever =
  hunters:where(once_spooked.pieces):called("hunter spooked so far", "different hunters spooked in the game")

---@param victim Piece
function spooked.send_out(victim)
  announce("{1} is spooked, and is out for the round.", victim)
  bench:add(victim)
  once_spooked:set(victim, true)
end

panel "Spooked" { each = spooked.ever, says = function(it) return is(it, spooked.now) and "out now" or "earlier" end }

return spooked
