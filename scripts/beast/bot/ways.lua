-- The best end for a move.

local core = require "stdlib.core"
local minds = require "beast.bot.mind"

local ways = {}

---How many more places a hidden piece may be on for each card that it lays.
local SPREAD = 2.5

---The places where a move can end. Roads that a rule has closed are not noticed.
---@param mover Piece
---@param from Place
---@param gait Gait
---@param steps integer Those that are left.
---@param is_under_way boolean
---@param exit string? That of the last step.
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

---@param mind Mind
---@param crowd number
---@param steps integer
---@return number
function ways.crowd_after(mind, crowd, steps) return mind.is_sly and crowd + SPREAD * steps or crowd end

---@class Leg
---@field from Place
---@field gait Gait
---@field steps integer
---@field crowd number Once the move is over.
---@field exit string? That of the last step, if the move is under way.
---@field zone string? It cannot leave this.
---@field bonus (fun(place: Place): number)? What follows the move is worth this there.

---@param mind Mind
---@param leg Leg
---@return number worth
---@return Place
function ways.best(mind, leg)
  local best, best_place, crowd, bonus, zone = -math.huge, leg.from, leg.crowd, leg.bonus, leg.zone
  for _, place in ipairs(ends(mind.me, leg.from, leg.gait, leg.steps, leg.exit ~= nil, leg.exit)) do
    if not zone or core.is(place, zone) then
      local worth = minds.position(mind, place, crowd) + (bonus and bonus(place) or 0)
      if worth > best then
        best, best_place = worth, place
      end
    end
  end
  return best > -math.huge and best or minds.position(mind, leg.from, crowd), best_place
end

return ways
