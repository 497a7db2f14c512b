-- The hunters' items.

local core = require "stdlib.core"
local harm = require "beast.rules.harm"

card "Fire Trap" {
  gets = effect("deal 1 damage to the Beast", function(me, cause) harm.deal(cause.event.target, 1, me, cause.name) end),
}

local discard_two = discard(2)
card "Hexing Trap" {
  gets = effect("the Beast discards 2 cards", function(_, cause) discard_two.run(cause.event.target, cause) end),
}

card "Shrieker Trap" { gets = each(hunter, may(move_up_to(2))) }

card "Flare" {
  trigger = "a trail appears on a settler's location",
  after = trail_found { at = function(where) return core.count_in(where, "settler") > 0 end },
  gets = lead(1, settler, 1),
}

card "Smokebomb" {
  trigger = "the Beast itself attacks on a nearby location",
  before = attack { by = beast, at = nearby },
  gets = prevent(1),
}

card "Grapeshot" { gets = hurt_every(1, summons:nearby()) }

card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, hunter:nearby(), heal(1))) }

card "Outpost" { gets = build_watchtower }

card "Blade of Valh" { gets = in_any_order(grudges(1), buy_upgrade(1)) }

card "Hunter's Rest" { gets = { grudges(1), each(either(hunter, settler):nearby(), heal(1)) } }

card "Hunter's Passage" { gets = { transform(your_location), jump_to(settlement) } }

card "Aurora's Passage" { gets = move_up_to(2) }

card "Wolfsbane" { gets = in_any_order(search(), attack()) }
