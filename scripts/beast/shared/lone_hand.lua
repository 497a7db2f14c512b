-- The hand of a player who has nobody to draft with.

local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"
local solo_draft = require "beast.shared.solo_draft"

local lone_hand = {}

---An effect: the action cards are shuffled. From a pack of each size in turn, keep one and discard the rest.
---What is never drawn is unused.
---@param sizes integer[]
---@return Effect
function lone_hand.draft(sizes) return solo_draft.keep_one_each { piles = sizes, discard_rest = true } end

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
