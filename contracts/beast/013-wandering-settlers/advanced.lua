-- The optional rules: settlers build watchtowers and set traps.

local cards = require "beast.shared.solo_cards"
local settlers = require "beast.shared.solo_settlers"
local towers = require "beast.shared.barring_towers"
local traps = require "beast.shared.solo_blind_traps"

option "rules" { text = "whether the advanced rules hold", choices = { "basic", "advanced" }, default = "basic" }

local advanced = condition("the rules are advanced", function() return game.options.rules == "advanced" end)
local wound, tower_nearby = suffer(1), watchtower:nearby()

rule "Advanced: a farmer that draws No Movement puts up a watchtower, unless its location has one" {
  after = settlers.standstill { by = farmer },
  when = advanced,
  unless = function(_, me) return pieces_on(me.at, watchtower)[1] end,
  run = function(_, me) towers.raise(me.at) end,
}
rule "Advanced: after each card, a Beast with a watchtower nearby pays a grudge, or takes a wound if it has none" {
  after = play,
  when = function(_, me) return tower_nearby:all(me)[1] end,
  run = function(_, me)
    if me.grudges > 0 then return cards.pay(me, 1) end
    give(me, wound)
  end,
}

drop_rule "A zone holds any number of traps"
rule "Advanced: a noble that draws No Movement sets a trap in its zone, on an unseen habitat token. A zone holds one" {
  supply { of = "trap in one zone", is = 1 },
  after = settlers.standstill { by = noble },
  run = function(_, me)
    if holds(advanced) then traps.set_unseen(settlers.seat(), me.at, traps.ONE_SIDED) end
  end,
}
rule "Advanced: when the Beast itself next attacks in that zone, the token is shown. If it is on that habitat, it takes a wound" {
  after = attack_start { by = beast },
  run = function(_, me)
    traps.turn_up(me, function(trap, matches)
      traps.remove(trap)
      if matches then give(me, wound) end
    end)
  end,
}

ruling "Advanced: a trap goes once its token is shown, hit or miss, and before the attack lands. The four habitats are equally likely."
ruling "Advanced: watchtowers cost one grudge however many are nearby, before the settlers act. There are only six."
