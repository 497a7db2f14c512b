-- The Beast's whole way lies out in trails. She is still hidden, but her way is no secret.

local core = require "stdlib.core"

local open_trail = {}

rule "Every step of the hidden Beast leaves a trail at once. Its marker is no trail" {
  forbid(marker_as_trail),
  after = hidden_step { by = beast },
  run = function(_, me)
    core.show_step(me, value_of(movement_cards_laid, me), true)
    for _, place in ipairs(core.uncover(me, any_place:all())) do
      trigger(trail_found, { of = me, at = place })
    end
  end,
}

---The indexes, in the row of movement cards, of the cards that led onto a location.
---@param quarry Piece
---@param where Place
---@return integer[]
local function visits(quarry, where)
  local exits, path = core.walk(quarry)
  local found = {}
  for nth, exit in ipairs(exits or {}) do
    if exit ~= "stay" and path[nth] == where then table.insert(found, nth) end
  end
  return found
end

---Where a location's only trail leads: to the next one, or to itself if it is the last.
---With no trail or several, nil.
---@param quarry Piece
---@param where Place
---@return Place?
function open_trail.onward(quarry, where)
  local found, _, path = visits(quarry, where), core.walk(quarry)
  if #found ~= 1 then return nil end
  return any_place:except(where):keep(table.move(path, found[1], #path, 1, {}))[1] or where
end

---Brings the Beast's marker to a location's latest trail, if it has one. Only later trails stay.
---@param quarry Piece
---@param where Place
function open_trail.catch_up(quarry, where)
  local latest = table.remove(visits(quarry, where))
  if not latest then return end
  local exits, path = core.catch_up(quarry, latest)
  for nth, exit in ipairs(exits) do
    if exit ~= "stay" then core.destroy(pieces_on(path[nth], trail)[1]) end
  end
  announce("The marker of {1} moves to {2}.", quarry, where)
end

---An effect: search every nearby location.
open_trail.search_nearby = effect("search every nearby location", function(me, cause)
  for _, quarry in ipairs(beast:hidden():all()) do
    if disclose(quarry, function(spot) return is(spot, nearby, me) end) then
      trigger(search, { by = me, at = quarry.at, with = cause.name })
    end
  end
end)

return open_trail
