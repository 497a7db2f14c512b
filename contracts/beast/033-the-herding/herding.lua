-- How attacks drive the animals, and the trails that they leave.

local flight = require "beast.shared.auto_flight"
local ground = require "ground_attacks"

local HERDING = { name = "Herding" }
local loose = animal:except(animal:at(settlement))

---@param where Place
local function herd(where)
  -- Each is tested again at its turn, since a trap on the way may have scattered the rest.
  for _, it in ipairs(loose:at(where):all()) do
    if it.at == where then flight.bolt(it, HERDING) end
  end
  for _, it in ipairs(loose:all()) do
    if is(it, loose) then flight.shy_from(it, where, HERDING) end
  end
end

rule "An attack needs no target" { allow(blind_attack), before = attack_start, run = ground.offer }

rule "Every attack herds: each animal there follows a random movement card, then each adjacent one steps directly away. An animal stays if it is in a settlement or has no such road" {
  after = { attack, ground.strike, damage { to = animal, with = "Fire Trap" } },
  run = function(it) herd(it.at) end,
}
rule "A polyp's Burst herds too, and so does a Fire Trap that hurts an animal" {
  after = transform { with = "Burst" },
  run = function(it) herd(it.places[1]) end,
}

local keeper = either(hunter, beast, summons)
local accounted_for = animal:that(
  "is dead, home or caught",
  function(it) return not it.at or is(it.at, settlement) or keeper:here():all(it)[1] end
)

rule "An animal leaves a trail on each location that it leaves" {
  before = arrival { of = animal, from = any_place },
  run = function(it) flight.leave_trail(it.of, it.from) end,
}
rule "Its trails go when it dies, is in a settlement, or shares a location with a hunter, Beast or summon" {
  after = { arrival, placement, death, habitat_change, change },
  run = function() flight.clear_trails(either(accounted_for, summons)) end,
}

ruling "A target is hit before the animals run. Those that land on an adjacent location then step away with the others."
ruling "The five movement cards are equally likely. Hunters' attacks herd, but cannot hurt animals. Upgrades that follow an attack need it to have a target."
