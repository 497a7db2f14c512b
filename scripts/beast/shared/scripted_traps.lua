-- Traps that a rule sets or springs. No player chooses their zone or habitat, and they need no reveal to spring.
-- Requiring it changes nothing.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local markets = require "beast.rules.markets"
local traps = require "beast.rules.traps"

local scripted_traps = {}

---Inside a function, sets a card as a trap, face up. Given none, it sets the top item unseen, if there is one.
---@param setter Piece|Seat
---@param zone string
---@param habitat string The habitat that it lies on, which everyone is told.
---@param card Card?
---@return Trap?
function scripted_traps.set(setter, zone, habitat, card)
  if card then core.move_card(card, traps.pile_of(setter.team, true), true) end
  card = card or markets.draw("item", traps.pile_of(setter.team, false))
  if not card then return nil end
  local serial = game.traps_set + 1
  local lies_on = core.add_secret("habitat of trap " .. serial)
  local trap = { serial = serial, zone = zone, setter = setter, lies_on = lies_on }
  core.set_secret(lies_on, habitat, { habitat }, true)
  card.serial, game.traps_set, game.traps = serial, serial, lists.with(game.traps, trap)
  return trap
end

---Inside a function, springs on a piece each trap that matches its location, the oldest first.
---@param target Piece
---@param how { optional: boolean? }? `optional`: whoever set a trap may hold it back.
function scripted_traps.spring_on(target, how)
  for _, trap in ipairs(game.traps) do
    -- An earlier trap may have killed the target, or set off this one.
    local where = lists.find(game.traps, function(other) return other.serial == trap.serial end) and target.at
    if where and core.is(where, trap.zone) and traps.matches(trap, function(it) return core.is(where, it) end) then
      local words = ("spring trap %d on the %s on %s?"):format(trap.serial, target.name, tostring(where))
      if not (how and how.optional) or confirm(trap.setter, words) then traps.spring(trap, target) end
    end
  end
end

return scripted_traps
