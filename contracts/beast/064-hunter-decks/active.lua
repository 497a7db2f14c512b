-- The cards that wait for their moment: attacks, reactions and traps.

local attacks = require "beast.rules.attacks"
local blind_traps = require "beast.shared.blind_traps"
local decks = require "stdlib.decks"
local moves = require "moves"
local traps = require "beast.rules.traps"

local active = {}

---The name of the pile in front of a hunter.
---@param me Piece
---@return string
local function area_of(me) return me.name .. "'s active cards" end

step "Make room for active cards" {
  after = "Choose characters",
  run = function()
    for _, me in ipairs(hunters:all()) do
      decks.pile(area_of(me), true)
    end
  end,
}

---A hunter's active cards, or only such cards.
---@param me Piece
---@param which (Filter|string)?
---@return Card[]
local function active_cards(me, which) return cards_of(area_of(me), which) end

---An active card is about to take effect.
local triggering = event "triggering"

---An active card is discarded to take effect.
---@param me Piece
---@param card Card
local function use(me, card)
  discard_card(card)
  announce("{1} uses {2}.", me, card)
  trigger(triggering, { by = me, with = card.name })
end

panel "Active cards" {
  each = hunter,
  says = function(me)
    local names = {}
    for nth, card in ipairs(active_cards(me)) do
      names[nth] = card.name
    end
    return names[1] and table.concat(names, ", ")
  end,
}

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
local grapeshot_card = named "Grapeshot"
local attack_card = any_card:that("attacks", function(card) return TARGETS[card.name] end)

---Attacks the Beast if it is among the targets, or else the closest summon.
---@param me Piece
---@param targets Filter
---@param cause Cause|string
---@return Piece? target
function active.strike(me, targets, cause)
  if not me.at then return nil end
  local closest = targets:with_least(function(it) return steps_between(me.at, it.at) end)
  local target = targets:where(beast):first(me) or closest:first(me)
  if target then strike(me, target, cause) end
  return target
end

---@param me Piece
local function use_attacks(me)
  local shot = active_cards(me, grapeshot_card)[1]
  if shot and summon_nearby:first(me) then
    use(me, shot)
    give(me, grapeshot, "Grapeshot")
  end
  local card = active_cards(me, attack_card)[1]
  if not card or not TARGETS[card.name]:first(me) then return end
  use(me, card)
  local target = active.strike(me, TARGETS[card.name], card.name)
  if card.name == "Pursuit" and target and is(target, summons) then give(me, one_item) end
end

rule "An attack or reaction that a hunter plays stays active in front of it. An active attack is made, and discarded, as soon as it has a target: the Beast rather than a summon" {
  after = { arrival, placement, change, play { by = hunter } },
  run = function()
    for _, me in ipairs(hunter:all()) do
      use_attacks(me)
    end
  end,
}
rule "A hunter spends all its ancient powers on the Beast, and none on a summon" {
  forbid(attacks.empowering { by = hunter:where(function(it) return not it.controller end) }),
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
  for _, card in ipairs(active_cards(me, which)) do
    discard_card(card)
  end
end

local no_reaction = any_card:except(reaction_card)

rule "A hunter's new attack card discards its active one. For this, Grapeshot is no attack card" {
  before = play { by = hunter, card = attack_card },
  run = function(_, me) discard_active(me, attack_card) end,
}
step "Discard active attacks" {
  after = "Begin the day",
  text = "at dawn, only reactions stay active. Every ability then goes back into its hunter's deck",
  run = function()
    for _, me in ipairs(hunters:all()) do
      discard_active(me, no_reaction)
      move_cards(me.spent, me.hand)
    end
  end,
}
rule "A dead hunter loses its active cards" {
  after = death { of = hunter },
  run = function(it) discard_active(it.of, any_card) end,
}

---An effect for a card that is being played: it stays active in front of you.
---@param words string What it will do.
---@return Effect
local function waits(words)
  return effect(
    ("stay active (to %s)"):format(words),
    function(me, cause) move_card(cards_of("cards being played", cause.name)[1], area_of(me)) end
  )
end

local melee = waits "attack an enemy on your location"

card "Charge" { hunter = { melee, move_up_to(1) } }
card "Hunt" { gets = melee }
card "Wolfsbane" { cost = 0, gets = melee }
card "Pursuit" { hunter = waits "attack an enemy on your location or a nearby summon; hitting a summon earns an item" }
card "Silver Arrow" { gets = { waits "attack a nearby enemy", move_up_to(1) } }
card "Grapeshot" { cost = 0, gets = waits "deal 1 damage to each nearby summon, once there is one" }
card "Smokebomb" { cost = 0, trigger = "drawn", gets = waits "prevent 1 damage when the Beast itself attacks nearby" }
card "Flare" {
  cost = 0,
  trigger = "drawn",
  gets = waits "send a settler 1 step away when the Beast ends a move on it",
}
card "Intuition" { trigger = "a hunter's Hunt is about to attack", before = triggering { with = "Hunt" } }

---Uses each active reaction of a name, for as long as it applies.
---@param name string
---@param applies fun(me: Piece): any
---@param respond fun()
local function react(name, applies, respond)
  for _, me in ipairs(hunter:all()) do
    for _, card in ipairs(active_cards(me, name)) do
      if applies(me) then
        use(me, card)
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
    react("Flare", cornered, function() moves.evacuate(cornered(), "Flare") end)
  end,
}

for _, name in ipairs { "Fire Trap", "Hexing Trap", "Shrieker Trap" } do
  card(name) { cost = 0 }
end

---@param me Piece
---@param card Card
function active.set_trap(me, card)
  local zone = the_beast:at("Vildmark"):first() and "Vildmark" or "Barum"
  blind_traps.set(me, zone, 2, card)
end

rule "A trap goes into the Beast's zone, or Vildmark if it is on the centre, on an unseen token with two habitats" {
  instead_of = play { by = hunter, card = trap_card },
  run = function(it, me) active.set_trap(me, it.card) end,
}
rule "When the Beast attacks in a trap's zone, the token is shown. The trap springs if the Beast stands on either of its habitats, and otherwise stays" {
  after = attack_start { by = beast },
  run = function(_, quarry)
    blind_traps.turn_up(quarry, function(trap, matches)
      if matches then traps.spring(trap, quarry) end
    end)
  end,
}

ruling "An active attack also hits an enemy that only passes by. Hunt is spent even if Intuition takes its target away. Wolfsbane, which the text leaves out, works as Hunt."
ruling "The Vintervik that is named as a region is its zone, Vildmark. Each pair of two different habitats is equally likely on a token. A trap springs before the attack lands."

return active
