-- Nothing of Bolgin's deals damage: each attack is a pull, and only the water kills.

local flooding = require "beast.shared.flooding"
local open_water = require "open_water"
local pulling = require "beast.shared.pulling"
local refitting = require "beast.shared.refitting"
local water = open_water.water

local dry_hunter = hunter:that("can be pulled", function(_, me) return me and not is(me.at, water) end)

---@param words string
---@param from Filter
---@param on_kill Effect?
---@return Effect
local function pull(words, from, on_kill)
  local takes = either(dry_hunter, settler, animal)
  return pulling.pull { text = words, takes = takes, from = from, stretches = true, fatal = water, on_kill = on_kill }
end
local LASH = "pull (only on swamp)"
local lash = pull(LASH, swamp)

rule "Bolgin and her polyps pull instead of attacking. An animal or settler pulled into the water drowns" {
  forbid(attack { by = either(beast, polyp) }),
}
upgrade "Withering Maw" {
  text = "your pulls reach 1 step further, in a straight line",
  attack_damage { by = you, is = 2 },
}

local TONGUE = "pull a nearby hunter, settler or animal to your location. "
  .. "In any pull, each ancient power that you spend adds 1 step of range, in a straight line"
card "Beastly Tongue" { gets = pull(TONGUE, any_place) }
card "Engorge" { gets = pull("pull", swamp) }
card "Rage" { gets = lash }
card "Brutality" { gets = in_any_order(lash, move(1)) }
card "Charge" { beast = in_any_order(lash, move(1)) }
card "Prowl" { beast = in_any_order(lash, talents(1)) }
card "Avarice" { beast = pull(LASH, swamp, grudges(1)) }

local BURST, drift, spread = { name = "Burst" }, move_up_to(1), transform(nearby)
local burst = effect(
  "Burst: move 1, then transform every nearby location and die",
  function(me) give(me, { drift, spread, flooding.perish }, BURST) end
)
refitting.beast("Bolgin", { summon_actions = { move(1), lash, burst } })
rule "Burst deals no damage, and transforms every nearby location" { forbid(damage { with = "Burst" }) }

upgrade "Infestation" {
  text = "a drowning places a polyp on a shore location in your zone",
  after = kill { by = you },
  gets = { place_summons(1, open_water.shore:at(your_zone)) },
}

card "Hunter's Rest" { gets = { grudges(1), each(hunter:nearby(), heal(1)), lead_every(settler:nearby(), 1) } }
