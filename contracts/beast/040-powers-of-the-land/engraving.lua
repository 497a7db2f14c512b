-- Engraving: an item or talent becomes one of its holder's abilities.
-- A card's back and owner never change, so it is swapped for a twin that has been waiting since setup.

local cards = require "beast.rules.cards"
local contracts = require "stdlib.contracts"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local things = require "stdlib.things"
local traps = require "beast.rules.traps"

local engraving = {}

local DECKS = { beast = "talent", hunter = "item" }

---Holds the twins that are not in use, the cards that they replaced, and lost abilities.
---@return Pile
local function box() return decks.pile("cards out of play", true) end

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
      display.look(twin_of(name), { icon = "rune-stone" })
    end
  end
end)

step "Set the engravings aside" {
  after = "Choose characters",
  run = function()
    for _, name in ipairs(things.names "card") do
      for _, player in ipairs(figures.all()) do
        for _ = 1, DECKS[player.role] == printed(name).deck and printed(name).copies or 0 do
          core.add_card(twin_of(name), "ability", box(), player)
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
    piles.discard(it.card)
    core.log("{1} goes back to {2}.", it.card, owner)
  end,
}

---@param me Piece
---@param choices Card[]
---@param cause Cause
---@return Card? engraved
local function engrave_one(me, choices, cause)
  local card = hands.choose(me, choices, "engrave which?", { name = cause.name })
  if not card then return nil end
  core.move_card(card, box())
  local twin = lists.find(core.cards(box()), function(it) return it.name == twin_of(card.name) and it.owner == me end)
  core.move_card(assert(twin), me.hand)
  core.log("{1} engraves {2}.", me, card)
  return card
end

---An effect: engrave an item or talent from your hand, for all to see.
---@param deck "item"|"talent"
---@return Effect
function engraving.from_hand(deck)
  return effects.new {
    text = ("engrave %s from your hand"):format(text.a(deck)),
    possible = function(me) return core.count(me.hand, deck) > 0 end,
    run = function(me, cause) return engrave_one(me, core.cards(me.hand, deck), cause) ~= nil end,
  }
end

---An effect: draw so many items or talents, engrave one for all to see, and discard the rest.
---@param count integer
---@param deck "item"|"talent"
---@return Effect
function engraving.from_deck(count, deck)
  local draw = (deck == "item" and random_items or random_talents)(count)
  local words = count == 1 and "engrave %s from the deck" or "draw %s, engrave one and discard the rest"
  return effect(words:format(text.some(count, deck)), function(me, cause)
    local held = core.cards(me.hand)
    draw.run(me, cause)
    local drawn = lists.filter(core.cards(me.hand, deck), function(card) return not table.find(held, card) end)
    for _, card in ipairs(lists.without(drawn, engrave_one(me, drawn, cause))) do
      hands.discard(me, card)
    end
  end)
end

---An effect for a dead figure, whose abilities are all discarded or set as traps: one of its choice leaves the game.
engraving.lose_ability = effect("lose an ability of your choice for good", function(me, cause)
  local set = lists.filter(game.traps, function(trap) return assert(traps.card(trap)).owner == me end)
  local abilities = lists.extend(core.cards(me.spent), lists.map(set, traps.card))
  local card = hands.choose(me, abilities, "lose which ability?", { name = cause.name }, { public = not set[1] })
  if not card then return end
  local lifted = lists.find(set, function(trap) return traps.card(trap) == card end)
  if lifted then traps.remove(lifted, cause.name) end
  core.move_card(card, box())
  core.log("{1} loses {2} for good.", me, card)
end)

return engraving
