-- The action cards as a red and a blue deck for a lone player, who can use each card once.

local core = require "stdlib.core"
local any_deck = require "stdlib.decks"
local effects = require "stdlib.effects"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"

local decks = {}

---@param colour string
---@return Pile
local function deck_of(colour)
  local name = colour .. " action deck"
  return decks.pile(name, false)
end

---An effect for `setup`: the action cards are sorted into a deck of each colour.
decks.sort = effect("sort the action cards by colour", function()
  for _, card in ipairs(core.cards(piles.deck "action")) do
    core.move_card(card, deck_of(card.colour), true)
  end
end)

---An effect: take so many cards from the deck of this colour, face up.
---@param count integer
---@param colour "red"|"blue"
---@return Effect
function decks.reveal(count, colour)
  return effects.new {
    text = "reveal " .. text.count(count, colour .. " action card"),
    asks = true,
    run = function(me)
      for _ = 1, count do
        local card = core.draw(deck_of(colour), me.hand, nil, true)
        if card then core.log("{1} reveals {2}.", me, card) end
      end
    end,
  }
end

---An effect: the discarded action cards leave the game.
decks.remove_used = effect(
  "remove the used action cards",
  function() any_deck.move_all(piles.discards "action", decks.pile("the box", true)) end
)

---An effect: take back your abilities. Your action cards stay in hand.
decks.refresh = effect("take back your abilities", function(me) any_deck.move_all(me.spent, me.hand) end)

return decks
