-- Taking a chosen item out of the deck.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"

local item_search = {}

---An effect: look through the item deck, and take one such card. Only your team sees which.
---@param which Filter
---@return Effect
function item_search.in_deck(which)
  return effects.new {
    text = ("choose %s from the deck"):format(text.a(which.one)),
    asks = true,
    run = function(me, cause)
      local deck, audience = piles.deck "item", figures.confidants(me)
      core.show_pile(deck, audience)
      local card = hands.choose(me, which:keep(core.cards(deck), me), "take which?", cause, { seen_by = audience })
      if not card then return false end
      core.log("{1} looks through the items, and puts one on top.", me)
      core.stack_card(card, deck, "top", audience)
      return events.raise(gain, { by = me, deck = "item", with = cause.name })
    end,
  }
end

return item_search
