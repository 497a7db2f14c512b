-- Bolgin, of the swamp, and her polyps.

local habitats = require "beast.rules.habitats"
local harm = require "beast.rules.harm"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local pieces = require "beast.words.pieces"
local walking = require "beast.rules.walking"

local bolgin = character "Bolgin" { role = beast, health = 5, habitat = swamp, icon = "frog" }

local splashed = either(pieces.prey, watchtower)

local burst = effect(
  "move 1, then die: 1 damage to all prey and watchtowers there, which becomes swamp",
  function(me, cause)
    walking.go(me, { steps = 1, up_to = true, ends_in_a_burst = true }, cause)
    local where = me.at
    if not where then return end
    local victims = hiding.caught({ where }, splashed, me, cause)
    harm.slay(me, nil, cause.name)
    for _, victim in ipairs(victims) do
      harm.deal(victim, 1, me, cause.name)
    end
    habitats.transform(me, { where }, cause)
  end
)
burst.gist = { deed = "burst" }

---Bolgin's summon.
polyp = summon_kind "polyp" { of = bolgin, count = 3, icon = "slime", action = "Burst", gets = burst }

card "Summon Polyp" { of = bolgin, colour = "blue", icon = "slime", gets = in_any_order(summon(1), move(1)) }

card "Engorge" { of = bolgin, colour = "red", habitat = swamp, icon = "swallow", gets = attack() }

card "Leap" {
  of = bolgin,
  colour = "blue",
  habitat = swamp,
  icon = "jump-across",
  gets = walking.effect(
    "move 2 in one direction, with No Movement allowed anywhere",
    { steps = 2, ways = jumping.straight_ways(true), may_stand = true }
  ),
}

card "Beastly Tongue" { of = bolgin, colour = "blue", icon = "tongue", gets = pull(pieces.prey) }

upgrade "Withering Maw" { of = bolgin, cost = 5, text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }

upgrade "Infestation" {
  of = bolgin,
  cost = 1,
  text = "a kill with Engorge places a polyp there",
  after = kill { by = you, with = "Engorge" },
  gets = place_summons(1, your_location),
}

upgrade "Unending Hunger" {
  of = bolgin,
  cost = 2,
  text = "after Beastly Tongue, take back Engorge",
  after = play { by = you, card = "Beastly Tongue" },
  gets = take_back "Engorge",
}

upgrade "Blight" { of = bolgin, cost = 1, now = { transform(nearby), move(1) } }

upgrade "Expand the Marsh" {
  of = bolgin,
  cost = 2,
  text = "Leap first transforms every nearby location",
  before = play { by = you, card = "Leap" },
  gets = transform(nearby),
}

upgrade "Lurking Dead" {
  of = bolgin,
  cost = 3,
  text = "Burst may move 1 more",
  how_many { by = your_summons, with = "Burst", what = "steps", plus = 1 },
}

upgrade "Cascade" {
  of = bolgin,
  cost = 3,
  text = "after a polyp dies, you may move 1",
  after = death { of = your_summons },
  gets = move(1),
}
