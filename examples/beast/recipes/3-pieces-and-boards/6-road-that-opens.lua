-- A road that opens later
--
-- Lay the road from the start, and forbid its use until then. The hunters' clues take that into account.

location(26) { east = 3 }

local bridgehead = either(3, 26)

rule "The bridge between 26 and 3 cannot be crossed on day 1" {
  forbid(arrival { from = bridgehead, at = bridgehead }),
  when = function() return game.round < 2 end,
}
