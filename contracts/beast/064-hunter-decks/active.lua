-- The cards that wait for their moment: attacks, reactions and traps.

local attacks = require "beast.rules.attacks"
local decks = require "solo_hunter_decks"
local lists = require "stdlib.lists"
local moves = require "moves"
local traps = require "beast.shared.solo_blind_traps"

local active = {}

local threat = either(beast, summons)
local summon_nearby, one_item, grapeshot = summons:nearby(), random_items(1), hurt_every(1, summons:nearby())

---Whom each attack card can hit.
---@type table<string, Filter>
local TARGETS = {
  ["Charge"] = threat:here(),
  ["Hunt"] = threat:here(),
  ["Pursuit"] = either(beast:here(), summon_nearby),
  ["Silver Arrow"] = threat:nearby(),
  ["Wolfsbane"] = threat:here(),
}
local attack_card = any_card:that("attacks", function(card) return TARGETS[card.name] end)

---Attacks the Beast if it is among the targets, or else the closest summon.
---@param me Piece
---@param targets Filter
---@param cause Cause
---@return Piece? target
function active.strike(me, targets, cause)
  local found = me.at and targets:all(me) or {}
  local target = beast:keep(found)[1] or lists.all_lowest(found, function(it) return steps_between(me.at, it.at) end)[1]
  if target then attacks.strike(me, target, cause) end
  return target
end

---@param me Piece
local function use_attacks(me)
  if decks.active(me, "Grapeshot")[1] and summon_nearby:all(me)[1] then
    decks.trigger(me, decks.active(me, "Grapeshot")[1])
    give(me, grapeshot, { name = "Grapeshot" })
  end
  local card = attack_card:keep(decks.active(me))[1]
  if not card or not TARGETS[card.name]:all(me)[1] then return end
  decks.trigger(me, card)
  local target = active.strike(me, TARGETS[card.name], { name = card.name })
  if card.name == "Pursuit" and target and is(target, summons) then give(me, one_item) end
end

rule "An active attack is made, and discarded, as soon as it has a target: the Beast rather than a summon" {
  after = { arrival, placement, change, play { by = hunter } },
  run = function()
    for _, me in ipairs(hunter:all()) do
      use_attacks(me)
    end
  end,
}
rule "A hunter spends all its ancient powers on the Beast, and none on a summon" {
  forbid(decks.choosing_powers { by = hunter:that("", function(it) return not it.controller end) }),
  before = attack { by = hunter, target = beast },
  run = function(it, me)
    if me.powers == 0 then return end
    announce("{1} spends ancient power for {2} more damage.", me, me.powers)
    it.amount, me.powers = it.amount + me.powers, 0
  end,
}

---@param me Piece
---@param which Filter
local function discard_active(me, which)
  for _, card in ipairs(which:keep(decks.active(me))) do
    decks.discard(card)
  end
end

local no_reaction = any_card:except(reaction_card)

rule "A hunter's new attack card discards its active one. Grapeshot is not one of these" {
  before = play { by = hunter, card = attack_card },
  run = function(_, me) discard_active(me, attack_card) end,
}
step "Discard active attacks" {
  after = "Begin the day",
  text = "At dawn, active cards are discarded, except for reactions. Every ability then goes back into its deck",
  run = function()
    for _, me in ipairs(hunter:keep(game.order)) do
      discard_active(me, no_reaction)
      decks.recover_abilities(me)
    end
  end,
}
rule "A dead hunter loses its active cards" {
  after = death { of = hunter },
  run = function(it) discard_active(it.of, any_card) end,
}

---@param words string
---@return Effect
local function waits(words) return effect("stay active, to " .. words, decks.keep_active.run) end

local melee = waits "attack an enemy on your location"

card "Charge" { hunter = { melee, move_up_to(1) } }
card "Hunt" { gets = melee }
card "Wolfsbane" { gets = melee }
card "Pursuit" { hunter = waits "attack an enemy on your location or a nearby summon; a summon earns an item" }
card "Silver Arrow" { gets = { waits "attack a nearby enemy", move_up_to(1) } }
card "Grapeshot" { gets = waits "deal 1 damage to each nearby summon, once there is one" }
card "Smokebomb" { gets = waits "prevent 1 damage of that attack" }
card "Flare" {
  trigger = "the Beast ends a move on a settler's location",
  gets = waits "send that settler away from the Beast",
}
card "Intuition" { trigger = "a hunter's Hunt is about to attack", before = decks.triggering { card = "Hunt" } }

---Uses each active reaction of a name, for as long as it applies.
---@param name string
---@param applies fun(me: Piece): any
---@param respond fun()
local function react(name, applies, respond)
  for _, me in ipairs(hunter:all()) do
    for _, card in ipairs(decks.active(me, name)) do
      if applies(me) then
        decks.trigger(me, card)
        respond()
      end
    end
  end
end

rule "An active Smokebomb goes off when the Beast attacks nearby" {
  before = attack { by = beast },
  run = function(it)
    react(
      "Smokebomb",
      function(me) return it.amount > 0 and is(it.at, nearby, me) end,
      function() it.amount = it.amount - 1 end
    )
  end,
}

upgrade "Fear the Night" { text = "Flare is ignored" }
rule "An active Flare goes off when the Beast ends a move on a settler, unless it is Mara with Fear the Night" {
  after = { move { by = beast }, arrival { of = beast, with = "Shadow Step" }, arrival { of = beast, with = "Vanish" } },
  unless = has_upgrade "Fear the Night",
  run = function(_, quarry)
    local function cornered() return pieces_on(quarry.at, settler)[1] end
    react("Flare", cornered, function() moves.evacuate(cornered(), { name = "Flare" }) end)
  end,
}

---@param me Piece
---@param card Card
function active.set_trap(me, card)
  local zone = the_beast:at("Vildmark"):all()[1] and "Vildmark" or "Barum"
  traps.set(me, card, zone, traps.TWO_SIDED)
end

rule "A trap goes into the Beast's zone, or Vildmark if it is on the centre, on an unseen token with two habitats" {
  instead_of = play { by = hunter, card = trap_card },
  run = function(it, me) active.set_trap(me, it.card) end,
}
rule "When the Beast attacks in a trap's zone, the token is shown. The trap springs on either habitat, and otherwise stays" {
  after = attack_start { by = beast },
  run = function(_, quarry)
    traps.turn_up(quarry, function(trap, matches)
      if matches then traps.spring(trap, quarry) end
    end)
  end,
}

ruling "An active attack also hits an enemy that only passes by. Hunt is spent even if Intuition takes its target away. Wolfsbane, which the text leaves out, works as Hunt."
ruling "The Vintervik that is named as a region is its zone, Vildmark. Each pair of two different habitats is equally likely on a token. A trap springs before the attack lands."

return active
