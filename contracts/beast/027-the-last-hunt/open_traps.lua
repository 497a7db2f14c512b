-- Traps that lie face up, one to a zone, on no habitat, and that their owner springs at will.

local asking = require "stdlib.asking"
local cast = require "cast"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local hands = require "beast.rules.hands"
local zones = require "beast.rules.zones"

local open_traps = {}

---@param zone string
---@return Card?
local function trap_in(zone)
  local lying = core.pile("trap in " .. zone)
  return lying and cards_of(lying)[1]
end

---@param zone string
---@return string
local function zone_label(zone)
  local old = trap_in(zone)
  return old and ("%s, discarding %s"):format(zone, old.name) or zone
end

---Sets a trap that has been paid for. One that is in its zone already is discarded.
---@param me Piece
---@param card Card
---@param among string[]? The zones that it may go to. By default, any.
function open_traps.set(me, card, among)
  local query = { kind = "zone", text = "Set the trap in which zone?", label = zone_label, public = true }
  query.options = among or zones.all()
  local zone = asking.ask(me, query)
  local old, name = trap_in(zone), "trap in " .. zone
  if old then hands.discard(me, old) end
  move_card(card, decks.pile(name, true))
  announce("{1} sets {2} in {3}.", me, card, zone)
end

local has_launcher = cast.has "Trap Launcher"
local holds_an_item = condition("you hold an item", function(me) return me.at and core.count(me.hand, "item") > 0 end)

---An effect: set a trap from your hand for nothing, in your zone, or with Trap Launcher in any.
open_traps.set_for_free = effect("set a trap in your zone for free", function(me, cause)
    local card = me.at
      and hands.choose(me, cards_of(me.hand, trap_card), "set which trap?", cause, { seen_by = me.team })
    if card then open_traps.set(me, card, not holds(has_launcher, me) and zones_of(me.at) or nil) end
  end)
  :skippable()
  :offered_if(holds_an_item)

---Lets a player spring the trap of a piece's zone on it.
---@param me Piece
---@param target Piece
function open_traps.offer(me, target)
  for _, zone in ipairs(target.at and zones_of(target.at) or {}) do
    local card = target.at and trap_in(zone)
    if card and confirm(me, ("spring %s on the %s on %s?"):format(card.name, target.name, tostring(target.at))) then
      move_card(card, "cards being played")
      trigger(spring, { card = card, by = me, target = target })
      if table.find(cards_of "cards being played", card) then discard_card(card) end
    end
  end
end

panel "Traps" {
  says = function()
    local lines = {}
    for _, zone in ipairs(zones.all()) do
      local card = trap_in(zone)
      if card then table.insert(lines, ("%s: %s"):format(zone, card.name)) end
    end
    return lines
  end,
}

return open_traps
