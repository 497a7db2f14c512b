-- Taking a chosen item out of the deck, or out of the reserve of `card_reserve`.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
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
      core.move_card(card, me.hand, audience)
      core.log("{1} takes an item out of the deck.", me)
      core.tell(audience, "It is {1}.", card)
    end,
  }
end

---Inside a function, the copies of an item that are in the reserve or among the discards.
---@param name string
---@return Card[]
function item_search.spare(name)
  local loose = lists.extend(core.cards(piles.discards "item"), core.cards(assert(core.pile "reserve")))
  return lists.filter(loose, function(card) return card.name == name end)
end

---An effect: gain a spare copy of an item, for all to see.
---@param name string
---@return Effect
function item_search.take_spare(name)
  return effect("gain a " .. name, function(me)
    local card = item_search.spare(name)[1]
    if not card then return false end
    core.move_card(card, me.hand)
    core.log("{1} gains {2}.", me, card)
  end)
end

return item_search
