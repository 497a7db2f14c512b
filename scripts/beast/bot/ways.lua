-- Finding the best place to end a move.

local core = require "stdlib.core"
local heuristics = require "beast.bot.heuristics"

local ways = {}

---The places where a move can end.
---@param mover Piece
---@param from Place
---@param gait Gait
---@param steps integer The steps that are left.
---@param is_under_way boolean
---@param exit string? The exit that the last step took.
---@return Place[]
local function ends(mover, from, gait, steps, is_under_way, exit)
  local onward = gait.onward
  if steps == 0 or onward and is_under_way and not onward.test(from, mover) then return { from } end
  local is_straight = gait.ways and gait.ways[1].exits
  if not is_straight and not onward then return core.within(from, steps) end
  local found = { (onward or gait.may_stand) and from or nil }
  local exits, places = core.exits(from)
  for nth, to in ipairs(places) do
    if not is_straight or not exit or exit == "stay" or exits[nth] == exit then
      for _, place in ipairs(ends(mover, to, gait, math.min(steps - 1, 2), true, exits[nth])) do
        found[#found + 1] = place
      end
    end
  end
  return found
end

---@param heuristic Heuristic
---@param uncertainty number
---@param steps integer
---@return number
function ways.uncertainty_after(heuristic, uncertainty, steps)
  return heuristic.moves_in_secret and uncertainty + heuristic.weights.spread * steps or uncertainty
end

---@class Leg
---@field from Place
---@field gait Gait
---@field steps integer
---@field uncertainty number The enemies' uncertainty about the mover's place, once the move is over.
---@field exit string? The exit that the last step took, if the move is under way.
---@field zone string? A zone that the move cannot leave.
---@field bonus (fun(place: Place): number)? The worth of what follows the move, if it ends on this place.

---@param heuristic Heuristic
---@param leg Leg
---@return number worth
---@return Place
function ways.best(heuristic, leg)
  local best, best_place, uncertainty, bonus, zone = -math.huge, leg.from, leg.uncertainty, leg.bonus, leg.zone
  local detours = heuristic.steps_to ~= heuristic.outlook.study.steps and heuristic.steps_to
  local places = ends(heuristic.me, leg.from, leg.gait, leg.steps, leg.exit ~= nil, leg.exit)
  for nth = 1, #places do
    local place = places[nth]
    local is_cut_off = detours and (detours[place][heuristic.numbers[leg.from]] or 0) > math.max(leg.steps, 3)
    if not is_cut_off and (not zone or core.is(place, zone)) then
      local worth = heuristics.position(heuristic, place, uncertainty) + (bonus and bonus(place) or 0)
      if worth > best then
        best, best_place = worth, place
      end
    end
  end
  return best > -math.huge and best or heuristics.position(heuristic, leg.from, uncertainty), best_place
end

return ways
