-- Grimgeir, the builder.

local core = require "stdlib.core"

card "Cleaver" { gets = { build_watchtower, transform(your_location) } }

upgrade "Watchtower Passage" {
  text = "after Cleaver, you may jump to another watchtower",
  after = play { by = you, card = "Cleaver" },
  gets = jump_to(watchtower),
}

local heal_one = heal(1)

upgrade "Refuge" {
  text = "a hunter who starts a turn on a watchtower heals 1",
  after = turn_start { by = hunter },
  when = function(it) return it.by.at and core.count_in(it.by.at, "watchtower") > 0 end,
  run = function(it) give(it.by, heal_one, { name = "Refuge" }) end,
}

upgrade "Townswatch" { text = "settlers man watchtowers too", allow(manning { by = settler }) }

upgrade "Defender" {
  text = "once: the Beast's next attack on your location deals 1 less damage",
  once = true,
  before = attack { by = beast, at = your_location },
  run = function(it, me)
    core.log("{1} wards off 1 damage.", me)
    it.amount = math.max(0, it.amount - 1)
  end,
}
