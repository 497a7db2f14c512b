-- Effects for `setup` that cut a board down and rearrange what is left. Requiring it does nothing.

local core = require "stdlib.core"
local data = require "beast.data"
local filters = require "stdlib.filters"
local zones = require "beast.rules.zones"

local fenced_board = {}

---Clears a place of its pieces, habitats and zones, so that no card can pick it.
---@param spot Place
local function lay_waste(spot)
  for _, it in ipairs(core.pieces_in(spot)) do
    core.put(it, nil)
  end
  for _, tags in ipairs { data.HABITATS, zones.all() } do
    for _, tag in ipairs(tags) do
      spot[tag] = nil
    end
  end
  spot.printed, spot.centre = {}, nil
end

---An effect: every other location leaves play, with its roads and pieces.
---@param where Filter|string|integer
---@return Effect
function fenced_board.keep_only(where)
  local inside = filters.from(where, "place", "`keep_only`")
  return effect(("play only on %s"):format(inside.many), function(me)
    local kept = inside:all(me)
    for _, spot in ipairs(core.places()) do
      local is_kept, exits, neighbours = table.find(kept, spot), core.exits(spot)
      for nth, exit in ipairs(exits) do
        if not is_kept or not table.find(kept, neighbours[nth]) then core.set_exit(spot, exit, nil) end
      end
      if not is_kept then lay_waste(spot) end
    end
    core.log("Play is limited to {1}.", inside.many)
  end)
end

---An effect: such pieces on one location start the game on another.
---@param which Filter
---@param from string|integer
---@param to string|integer
---@return Effect
function fenced_board.shift(which, from, to)
  local shifted = filters.from(which, "piece", "`shift`"):at(from)
  return effect(("the %s on %s goes to %s"):format(which.one, from, to), function(me)
    for _, it in ipairs(shifted:all(me)) do
      core.put(it, core.place(to))
      it.origin = it.at
    end
  end)
end

return fenced_board
