-- The hand of a player who has nobody to draft with.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local lone_hand = {}

---An effect: the action cards are shuffled. From a pack of each size in turn, keep one and discard the rest.
---What is never drawn is unused.
---@param sizes integer[]
---@return Effect
function lone_hand.draft(sizes)
  return effect(("draw %s action cards, and keep one each time"):format(text.list(sizes, "and then")), function(me)
    local deck, discards = piles.deck "action", piles.discards "action"
    local pack = core.pile "drawn action cards" or core.add_pile("drawn action cards", true)
    piles.move_all(discards, deck)
    piles.move_all(piles.unused(), deck)
    for nth, size in ipairs(sizes) do
      for _ = 1, size do
        core.draw(deck, pack)
      end
      local query = { kind = "draft", label = wording.label, options = core.cards(pack), public = true }
      query.text = ("Draft: keep which card? (%d of %d)"):format(nth, #sizes)
      local kept = asking.ask(me, query)
      if kept then core.move_card(kept, me.hand) end
      piles.move_all(pack, discards)
    end
    piles.move_all(deck, piles.unused())
  end)
end

---An effect: discard every such card.
---@param which Filter
---@return Effect
function lone_hand.discard_every(which)
  return effects.new {
    text = "discard every " .. which.one,
    run = function(me)
      for _, card in ipairs(which:keep(hands.of(me), me)) do
        hands.discard(me, card)
      end
    end,
  }
end

return lone_hand
