-- Poison that wears off
--
-- A `mark` is a state that a piece has or lacks. `:cleared_at` ends it for all.

local poisoned = mark("poisoned"):cleared_at(dawn)

rule "A hunter whom a summon attacks is poisoned until dawn" {
  after = attack { by = summons, target = hunter },
  to = function(it) return it.target end,
  gets = poisoned:on(),
}
rule "A poisoned hunter cannot play red cards" { forbid(play { by = poisoned.pieces, card = red_card }) }
