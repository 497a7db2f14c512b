-- Krim, the trapper.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local krim = character "Krim" { role = hunter, health = 3, icon = "dwarf-face" }

local has_launcher = has_upgrade "Trap Launcher"

local set_free_trap = effects.new {
  text = "set a trap in your zone for free",
  gist = { deed = "free trap" },
  asks = true,
  on_map = true,
  possible = function(me) return core.count(me.hand, "item") > 0 end,
  run = function(me, cause)
    local among = traps.zones_with_room(has_launcher.holds(me) and zones.all() or zones.of(me.at))
    if not among[1] then return false end
    local chosen =
      hands.choose(me, trap_card:keep(hands.of(me)), "set which trap?", cause, { seen_by = figures.confidants(me) })
    if chosen then traps.set(me, chosen, among, traps.names(chosen, false)) end
  end,
}

card "Trapmaster" { of = krim, colour = "red", icon = "wolf-trap", gets = in_any_order(items(1), set_free_trap) }

upgrade "Scavenger" {
  of = krim,
  cost = 3,
  text = "a sprung trap returns to your hand",
  after = spring,
  run = function(it, me)
    if me.dead then return end
    core.move_card(it.card, me.hand)
    core.log("{1} recovers {2}.", me, it.card)
  end,
}

upgrade "Trap Launcher" { of = krim, cost = 2, text = "Trapmaster may set its trap in any zone" }

upgrade "Portable Workshop" {
  of = krim,
  cost = 2,
  text = "after you gain an item, you may transform your location",
  after = gain { by = you, deck = "item" },
  gets = transform(your_location),
}

upgrade "Resourcefulness" { of = krim, cost = 1, now = each(hunter:nearby(), items(1)) }
