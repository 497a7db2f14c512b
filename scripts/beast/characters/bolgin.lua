-- Bolgin, of the swamp, and her polyps.

local choosing = require "beast.rules.choosing"
local habitats = require "beast.rules.habitats"
local harm = require "beast.rules.harm"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local pieces = require "beast.words.pieces"
local summoning = require "beast.rules.summoning"
local walking = require "beast.rules.walking"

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
polyp = summoning.kind("Bolgin", "Burst", burst)

card "Engorge" { gets = attack() }

card "Leap" {
  gets = walking.effect(
    "move 2 in one direction, with No Movement allowed anywhere",
    { steps = 2, ways = jumping.straight_ways(true), may_stand = true }
  ),
}

local tongue = effect("pull a nearby hunter, settler or animal to your location", function(me, cause)
  local pulled = choosing.one(me, jumping.prey_around(me.at, me), "pull whom?", cause, 1, { deed = "attack" })
  if not pulled then return false end
  hiding.is_near(me, me.at, 0)
  jumping.jump(pulled, me.at, cause)
end)
tongue.asks, tongue.gist = true, { deed = "pull" }

card "Beastly Tongue" { gets = tongue }

upgrade "Infestation" {
  text = "a kill with Engorge places a polyp there",
  after = kill { by = you, with = "Engorge" },
  gets = place_summons(1, your_location),
}

upgrade "Unending Hunger" {
  text = "after Beastly Tongue, take back Engorge",
  after = play { by = you, card = "Beastly Tongue" },
  gets = take_back "Engorge",
}

upgrade "Blight" { now = { transform(nearby), move(1) } }

upgrade "Expand the Marsh" {
  text = "Leap first transforms every nearby location",
  before = play { by = you, card = "Leap" },
  gets = transform(nearby),
}

upgrade "Lurking Dead" {
  text = "Burst may move 1 more",
  how_many { by = your_summons, with = "Burst", what = "steps", plus = 1 },
}

upgrade "Cascade" { text = "after a polyp dies, you may move 1", after = death { of = your_summons }, gets = move(1) }
