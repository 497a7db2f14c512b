-- Traps that a rule sets, with no player to choose a zone or a secret habitat. All work inside a function.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"

local laid = {}

---Where a team's traps lie. The first call settles who sees them.
---@param setter Piece|Seat
---@param seen_by Audience
---@return Pile
function laid.pile(setter, seen_by)
  local name = "traps of " .. setter.team
  return decks.pile(name, seen_by)
end

---Makes a trap of a card that lies in that pile already.
---@param setter Piece|Seat
---@param card Card
---@param zone string
---@param habitat string What everyone is told that it lies on.
---@return Trap
function laid.record(setter, card, zone, habitat)
  local serial = game.traps_set + 1
  local lies_on = core.add_secret("habitat of trap " .. serial)
  local trap = { serial = serial, zone = zone, setter = setter, lies_on = lies_on }
  core.set_secret(lies_on, habitat, { habitat }, true)
  card.serial, game.traps_set, game.traps = serial, serial, lists.with(game.traps, trap)
  return trap
end

---Sets a trap card face up.
---@param setter Piece
---@param card Card
---@param zone string
---@param habitat string What everyone is told that it lies on.
---@return Trap
function laid.face_up(setter, card, zone, habitat)
  core.move_card(card, laid.pile(setter, true), true)
  return laid.record(setter, card, zone, habitat)
end

return laid
