-- Traps that lie face up, one to a zone, on no habitat, and that their owner springs at will.

local asking = require "stdlib.asking"
local cast = require "cast"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local piles = require "beast.rules.piles"
local zones = require "beast.rules.zones"

local open_traps = {}

---@param zone string
---@return Card?
local function trap_in(zone)
  local lying = core.pile("trap in " .. zone)
  return lying and core.cards(lying)[1]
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
  core.move_card(card, decks.pile(name, true))
  core.log("{1} sets {2} in {3}.", me, card, zone)
end

local has_launcher = cast.has "Trap Launcher"

---An effect: set a trap from your hand for nothing, in your zone, or with Trap Launcher in any.
open_traps.set_for_free = effects.new {
  text = "set a trap in your zone for free",
  asks = true,
  on_map = true,
  possible = function(me) return core.count(me.hand, "item") > 0 end,
  run = function(me, cause)
    local held = trap_card:keep(hands.of(me))
    local card = hands.choose(me, held, "set which trap?", cause, { seen_by = figures.confidants(me) })
    if card then open_traps.set(me, card, not holds(has_launcher, me) and zones.of(me.at) or nil) end
  end,
}

---Lets a player spring the trap of a piece's zone on it.
---@param me Piece
---@param target Piece
function open_traps.offer(me, target)
  for _, zone in ipairs(target.at and zones.of(target.at) or {}) do
    local card = target.at and trap_in(zone)
    if card and confirm(me, ("spring %s on the %s on %s?"):format(card.name, target.name, tostring(target.at))) then
      core.move_card(card, piles.in_play())
      events.raise(spring, { card = card, by = me, target = target })
      if card.pile == piles.in_play() then piles.discard(card) end
    end
  end
end

display.panel("Traps", function()
  local lines = {}
  for _, zone in ipairs(zones.all()) do
    local card = trap_in(zone)
    if card then table.insert(lines, { lead = zone .. ":", text = card.name }) end
  end
  return lines
end)

return open_traps
