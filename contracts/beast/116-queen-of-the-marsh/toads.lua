-- Every Beast plays as Bolgin would, with summoning in place of attacking.

local refitting = require "beast.shared.refitting"
local strikes = require "strikes"
local things = require "stdlib.things"

local TOADS = {
  { name = "Raaga", home = "swamp", engorge = "Hydra", leap = "Slither" },
  { name = "Fangrir", home = "forest", engorge = "Prey Upon", leap = "Gather the Pack" },
  { name = "Esmeria", home = "caves", engorge = "Murder", leap = "Summon Changeling" },
}

local HEALTH, SUMMONS = 3, 2

local leap = assert(things.defaults("card", "Leap")).gets
local is_engorge = {}

for _, toad in ipairs(TOADS) do
  is_engorge[toad.engorge] = true
  card(toad.engorge) { habitat = toad.home, gets = strikes.order }
  card(toad.leap) { habitat = toad.home, gets = leap }
  refitting.beast(toad.name, {
    health = HEALTH,
    summon_count = SUMMONS,
    abilities = { toad.engorge, toad.leap },
    upgrades = { "Blight", "Infestation", "Expand the Marsh", "Withering Maw" },
  })
end

-- The refit changes what `card` prints for a Beast. This rule puts the numbers on the contract's card.
rule(("Each Beast has %d health and %d summons"):format(HEALTH, SUMMONS)) {
  health { of = beast, is = HEALTH },
  supply { of = "summon", is = SUMMONS },
}

rule "A Beast never attacks, and so never reveals itself: its cards summon instead" { forbid(attack { by = beast }) }

---With `gets`, the contract's card leaves out the hunters' half, which nobody plays.
---@param what Effect
---@return CardParts
local function beast_half(what) return { gets = what, beast = what } end

card "Avarice"(beast_half(strikes.order_for_a_grudge))
card "Charge"(beast_half(in_any_order(strikes.order, move(1))))
card "Prowl"(beast_half(in_any_order(strikes.order, talents(1))))
card "Brutality" { gets = in_any_order(strikes.order, move(1)) }
card "Rage" { gets = strikes.order }

-- The upgrades are written as rules of their own, so that the card spells them out.
upgrade "Infestation" { text = "if your red ability kills, you may place a summon where the first victim fell" }
upgrade "Expand the Marsh" { text = "your blue ability may first transform every nearby location" }
upgrade "Withering Maw" { text = "your summons' attacks deal 2 damage" }

rule "With Infestation, if your red ability kills, you may place a summon where the first victim fell" {
  after = strikes.first_kill {
    at = any_place:except(location_with(watchtower)),
    with = function(name) return is_engorge[name] end,
  },
  when = has_upgrade "Infestation",
  run = function(it, me)
    local words = ("Infestation, place a %s on %s?"):format(me.summon_kind, tostring(it.at))
    if confirm(me, words) then give(me, place_summons(1, it.at), "Infestation") end
  end,
}

local blue_ability = ability_card:that("is blue", blue_card)

rule "With Expand the Marsh, your blue ability may first transform every nearby location" {
  before = play { card = blue_ability },
  when = has_upgrade "Expand the Marsh",
  gets = may(transform(nearby)):titled "Expand the Marsh",
}

local has_maw = has_upgrade "Withering Maw"

rule "With Withering Maw, your summons' attacks deal 2 damage. The Evening's damage stays 1" {
  attack_damage { by = summons, is = 2 },
  when = function(it) return holds(has_maw, it.by.owner) end,
}

ruling "Each Beast has just two abilities, which stand for Bolgin's Engorge and Leap on its own habitat."
ruling "The only upgrades are Bolgin's Blight, Infestation, Expand the Marsh and Withering Maw, at her prices. Every player can buy each."
ruling "Blight works as it does for Bolgin: once, transform every nearby location, then move 1."
ruling "Avarice pays its grudge once, however many die. No piece counts as a hunter, so Dash moves 1."
