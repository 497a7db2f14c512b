-- Esmeria's Mesmerise, for scripted hunters that have no hand of cards to choose from. Requiring it adds the action
-- Obey, and allows a mesmerised hunter no other.

local mesmerised = hunter:that("is mesmerised", function(it) return it.controller end)
local one_action = may(one_of(move(1), attack()))

rule "Our addition: on the turn that Esmeria's Mesmerise gives her, the hunter can only Obey" {
  forbid(act { by = mesmerised, action = function(name) return name ~= "Obey" end }),
}

action "Obey" {
  who = mesmerised,
  gets = effect("twice, you may move 1 or attack", function(me, cause)
    give(me, one_action, cause)
    give(me, one_action, cause)
  end),
}
