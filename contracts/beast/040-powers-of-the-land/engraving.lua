-- Engraving: an item or talent becomes one of its holder's abilities.
-- A card's back and owner never change, so it is swapped for a twin that has been waiting since setup.

local cards = require "beast.rules.cards"
local contracts = require "stdlib.contracts"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local things = require "stdlib.things"
local traps = require "beast.rules.traps"

local engraving = {}

local DECKS = { beast = "talent", hunter = "item" }
local CARDS = { talent = talent_card, item = item_card }
local ONE = { talent = "a talent", item = "an item" }

---Holds the twins that are not in use, the cards that they replaced, and lost abilities.
local box = card_pile("cards out of play", "face up")

---@param name string
---@return table<string, any>
local function printed(name) return assert(things.defaults("card", name)) end

---@param name string
---@return string
local function twin_of(name) return "Engraved " .. name end

-- Only once everything has loaded, so that a card of the contract or of house rules has a twin too.
contracts.when_loaded(function()
  for _, name in ipairs(things.names "card") do
    if printed(name).deck == "item" or printed(name).deck == "talent" then
      cards.copy(name, twin_of(name), "ability")
      look(twin_of(name)) { icon = "rune-stone" }
    end
  end
end)

step "Set the engravings aside" {
  after = "Choose characters",
  run = function()
    for _, name in ipairs(things.names "card") do
      for _, player in ipairs(game.order) do
        for _ = 1, DECKS[player.role] == printed(name).deck and printed(name).copies or 0 do
          core.add_card(twin_of(name), "ability", decks.pile(box, true), player)
        end
      end
    end
  end,
}

-- Abilities come back by themselves, but Scavenger would hand this one to a hunter who cannot play it.
rule "An engraved item or talent is an ability: it goes back to its owner, who has it again after each night" {
  after = spring,
  run = function(it)
    local owner = it.card.owner
    if not owner or it.card.pile == owner.hand or it.card.pile == owner.spent then return end
    discard_card(it.card)
    announce("{1} goes back to {2}.", it.card, owner)
  end,
}

---@param me Piece
---@param choices Card[]
---@param cause Cause
---@return Card? engraved
local function engrave_one(me, choices, cause)
  local card = choose_card(me, choices, "engrave which?", cause.name)
  if not card then return nil end
  move_card(card, box)
  local own = any_card:where(function(it) return it.owner == me end)
  move_card(own:keep(cards_of(box, twin_of(card.name)))[1], me.hand)
  announce("{1} engraves {2}.", me, card)
  return card
end

---An effect: engrave an item or talent from your hand, for all to see.
---@param deck "item"|"talent"
---@return Effect
function engraving.from_hand(deck)
  local has_one = condition("you hold " .. ONE[deck], function(me) return core.count(me.hand, deck) > 0 end)
  return effect(
    ("engrave %s from your hand"):format(ONE[deck]),
    function(me, cause) return engrave_one(me, cards_of(me.hand, CARDS[deck]), cause) ~= nil end
  ):offered_if(has_one)
end

---An effect: draw so many items or talents, engrave one for all to see, and discard the rest.
---@param count integer
---@param deck "item"|"talent"
---@return Effect
function engraving.from_deck(count, deck)
  local draw = (deck == "item" and random_items or random_talents)(count)
  local words = count == 1 and ("engrave %s from the deck"):format(ONE[deck])
    or ("draw %d %ss, engrave one and discard the rest"):format(count, deck)
  return effect(words, function(me, cause)
    local held = cards_of(me.hand)
    draw.run(me, cause)
    local drawn = CARDS[deck]:where(function(it) return not table.find(held, it) end)
    engrave_one(me, cards_of(me.hand, drawn), cause)
    for _, card in ipairs(cards_of(me.hand, drawn)) do
      discard_card(card)
      announce("{1} discards {2}.", me, card)
    end
  end)
end

---An effect for a dead figure, whose abilities are all discarded or set as traps: one of its choice leaves the game.
engraving.lose_ability = effect("lose an ability of your choice for good", function(me, cause)
  local abilities = cards_of(me.spent)
  for _, trap in ipairs(game.traps) do
    if assert(traps.card(trap)).owner == me then table.insert(abilities, traps.card(trap)) end
  end
  local card = choose_card(me, abilities, "lose which ability?", cause.name)
  if not card then return end
  for _, trap in ipairs(game.traps) do
    if traps.card(trap) == card then remove_trap(trap, cause.name) end
  end
  move_card(card, box)
  announce("{1} loses {2} for good.", me, card)
end)

return engraving
