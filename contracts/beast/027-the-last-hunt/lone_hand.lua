-- The hand of a player who has nobody to draft with.

local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"

local lone_hand = {}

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
