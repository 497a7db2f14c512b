-- Emptying a hand, for the tests of when its holder may pass or has nothing to play.

local hands = require "beast.rules.hands"

local discarding = {}

---An effect: discard every such card.
function discarding.every(which)
  return effect("discard every " .. which.one, function(me)
    for _, held in ipairs(which:keep(hands.of(me), me)) do
      hands.discard(me, held)
    end
  end)
end

return discarding
