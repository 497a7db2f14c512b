-- The optional rules: settlers build watchtowers and set traps.

local barring_towers = require "beast.shared.barring_towers"
local blind_traps = require "beast.shared.blind_traps"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local solo_settlers = require "beast.shared.solo_settlers"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local advanced = {}

---A noble has set a trap.
advanced.trap_setting = events.new("trap_setting", { fields = {} })

option "rules" { text = "whether the advanced rules hold", choices = { "basic", "advanced" }, default = "basic" }

local is_on = condition("the rules are advanced", function() return game.options.rules == "advanced" end)
local wound, tower_nearby = suffer(1), watchtower:nearby()

rule "Advanced: a farmer that draws No Movement puts up a watchtower, unless its location has one" {
  after = solo_settlers.standstill { by = farmer },
  when = is_on,
  unless = function(_, me) return pieces_on(me.at, watchtower)[1] end,
  run = function(_, me) barring_towers.raise(me.at) end,
}
rule "Advanced: after each card, a Beast with a watchtower nearby pays a grudge, or takes a wound if it has none" {
  after = play,
  when = function(_, me) return tower_nearby:all(me)[1] end,
  run = function(_, me)
    if me.grudges > 0 then return figures.pay(me, 1) end
    give(me, wound)
  end,
}

drop_rule "A zone holds any number of traps"
rule "Advanced: a noble that draws No Movement sets a trap in its zone, on an unseen habitat token. A zone holds one" {
  supply { of = "trap in one zone", is = 1 },
  after = solo_settlers.standstill { by = noble },
  run = function(_, me)
    local zone = holds(is_on) and at_random(traps.zones_with_room(zones.of(me.at)))
    if zone and blind_traps.set(solo_settlers.side.seat(), zone, 1) then events.raise(advanced.trap_setting, {}) end
  end,
}
rule "Advanced: when the Beast itself next attacks in that zone, the token is shown. If it is on that habitat, it takes a wound" {
  after = attack_start { by = beast },
  run = function(_, me)
    blind_traps.turn_up(me, function(trap, matches)
      traps.remove(trap)
      if matches then give(me, wound) end
    end)
  end,
}

ruling "Advanced: a trap goes once its token is shown, hit or miss, and before the attack lands. The four habitats are equally likely."
ruling "Advanced: watchtowers cost one grudge however many are nearby, before the settlers act. There are only six."

return advanced
