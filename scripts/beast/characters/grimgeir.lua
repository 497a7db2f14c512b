-- Grimgeir, the builder.

local core = require "stdlib.core"

local grimgeir = character "Grimgeir" { role = hunter, health = 4, icon = "viking-head" }

card "Cleaver" {
  of = grimgeir,
  colour = "red",
  icon = "battle-axe",
  gets = { build_watchtower, transform(your_location) },
}

upgrade "Watchtower Passage" {
  of = grimgeir,
  cost = 1,
  text = "after Cleaver, you may jump to another watchtower",
  after = play { by = you, card = "Cleaver" },
  gets = jump_to(watchtower),
}

local heal_one = heal(1)

upgrade "Refuge" {
  of = grimgeir,
  cost = 2,
  text = "a hunter who starts a turn on a watchtower heals 1",
  after = turn_start { by = hunter },
  when = function(it) return it.by.at and core.count_in(it.by.at, "watchtower") > 0 end,
  run = function(it) give(it.by, heal_one, { name = "Refuge" }) end,
}

upgrade "Townswatch" { of = grimgeir, cost = 3, text = "settlers man watchtowers too", allow(manning { by = settler }) }

upgrade "Defender" {
  of = grimgeir,
  cost = 1,
  text = "once: the Beast's next attack on your location deals 1 less damage",
  once = true,
  before = attack { by = beast, at = your_location },
  run = function(it, me)
    core.log("{1} wards off 1 damage.", me)
    it.amount = math.max(0, it.amount - 1)
  end,
}
