-- The optional rules: settlers build watchtowers and set traps.

local barring_towers = require "beast.shared.barring_towers"
local blind_traps = require "beast.shared.blind_traps"
local solo_settlers = require "beast.shared.solo_settlers"

local advanced = {}

---A noble has set a trap.
advanced.trap_setting = event "trap_setting"

option "rules" { text = "whether the advanced rules hold", choices = { "basic", "advanced" }, default = "basic" }

local is_on = option_is("rules", "advanced")

rule "Advanced: a farmer that draws No Movement puts up a watchtower, unless its location has one" {
  after = solo_settlers.standstill { by = farmer },
  when = is_on,
  unless = there_is(watchtower:here()),
  run = function(_, me) barring_towers.raise(me.at) end,
}
rule "Advanced: after each card, a Beast with a watchtower nearby pays a grudge, or takes a wound if it has none" {
  after = play,
  when = there_is(watchtower:nearby()),
  run = function(_, me) give(me, me.grudges > 0 and lose_grudges(1) or suffer(1)) end,
}

drop_rule "A zone holds any number of traps"
rule "Advanced: a noble that draws No Movement sets a trap in its zone, on an unseen habitat token. A zone holds one" {
  supply { of = "trap in one zone", is = 1 },
  after = solo_settlers.standstill { by = noble },
  run = function(_, me)
    local zone = holds(is_on) and at_random(room_for_traps(zones_of(me.at)))
    if zone and blind_traps.set(solo_settlers.side.seat(), zone, 1) then trigger(advanced.trap_setting) end
  end,
}
rule "Advanced: when the Beast itself next attacks in that zone, the token is shown. If it is on that habitat, it takes a wound" {
  after = attack_start { by = beast },
  run = function(_, me)
    blind_traps.turn_up(me, function(trap, matches)
      remove_trap(trap)
      if matches then give(me, suffer(1)) end
    end)
  end,
}

ruling "Advanced: a trap goes once its token is shown, hit or miss, and before the attack lands. The four habitats are equally likely."
ruling "Advanced: watchtowers cost one grudge however many are nearby, before the settlers act. There are only six."

return advanced
