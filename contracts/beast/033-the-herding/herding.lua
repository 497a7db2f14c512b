-- How attacks drive the animals, and the trails that they leave.

local attacks = require "beast.rules.attacks"
local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local rules = require "stdlib.rules"

local HERDING = { name = "Herding" }
local loose = animal:except(animal:at(settlement))

---An animal takes the exit opposite to the one that leads to a danger, if it has both.
---@param me Piece
---@param danger Place
local function shy_from(me, danger)
  if not me.at then return end
  for _, exit in ipairs { "north", "east", "south", "west" } do
    if road_from(me.at, exit) == danger then return automata.step(me, automata.OPPOSITE[exit], HERDING) end
  end
end

---@param where Place
local function herd(where)
  -- Each is tested again at its turn, since a trap on the way may have scattered the rest.
  for _, it in ipairs(loose:at(where):all()) do
    if it.at == where then automata.random_step(it, HERDING) end
  end
  for _, it in ipairs(loose:all()) do
    if is(it, loose) then shy_from(it, where) end
  end
end

---An attack with no target falls on a location.
local ground_strike = event "ground_strike"

---The attacker may strike a location in range instead of naming a target, and must if there is none.
---@param it table
---@param me Piece
local function offer_the_ground(it, me)
  local cause = { name = it.with or nil }
  give(me, reveal(), cause)
  local has_target = attacks.targets_within(me, it.which or nil, it.range, cause)[1]
  if has_target and confirm(me, "name a target? If not, you attack only the location") then return end
  local where = choose_one(me, within(it.range, you), "attack which location?", cause)
  cancel(it)
  announce("{1} attacks {2}, with no target.", me, where)
  trigger(ground_strike, { by = me, at = where })
end

rule "An attack needs no target" { allow(blind_attack), before = attack_start, run = offer_the_ground }

rule "Every attack herds: each animal there follows a random movement card, then each adjacent one steps directly away. An animal stays if it is in a settlement or has no such road" {
  after = { attack, empty_attack { at = any_place }, ground_strike, damage { to = animal, with = "Fire Trap" } },
  run = function(it) herd(it.at) end,
}
rule "Fangrir's Great Howl follows an attack with no target too" {
  after = ground_strike,
  when = has_upgrade "Great Howl",
  run = rules.response "Great Howl",
}
rule "A polyp's Burst herds too, and so does a Fire Trap that hurts an animal" {
  after = transform { with = "Burst" },
  run = function(it) herd(it.places[1]) end,
}

local keeper = either(hunter, beast, summons)
local accounted_for = animal:that(
  "is dead, home or caught",
  function(it) return not it.at or is(it.at, settlement) or keeper:here():first(it) end
)
local stale_trail = trail:of(either(accounted_for, summons))

---Whether an animal is on the hidden Beast's location. Everyone sees the outcome, so it is recorded as a clue.
---@param it Piece
---@return boolean
local function is_with_hidden_beast(it)
  local player = game.order[1]
  return player.hidden and is(it, animal) and disclose(player, function(spot) return spot == it.at end)
end

rule "An animal leaves a trail on each location that it leaves" {
  before = arrival { of = animal, from = any_place },
  run = function(it) core.add_piece("trail", it.from).owner = it.of end,
}
rule "Its trails go when it dies, is in a settlement, or shares a location with a hunter, Beast or summon" {
  after = { arrival, placement, death, habitat_change, change, hidden_step, reveal },
  run = function()
    for _, token in ipairs(trail:all()) do
      if is(token, stale_trail) or is_with_hidden_beast(token.owner) then core.destroy(token) end
    end
  end,
}

ruling "A target is hit before the animals run. Those that land on an adjacent location then step away with the others."
ruling "The five movement cards are equally likely. Hunters' attacks herd, but cannot hurt animals."
