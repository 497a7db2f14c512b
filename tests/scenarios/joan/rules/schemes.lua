-- A battle with an Intrigue of each timing, and each way to end.

contract { game = "joan", title = "Schemes", map = "drill.toml", rounds = 2, currency = "legend" }

local reds = side "Reds" { rally = "Camp" }
local blues = side "Blues" {}

intrigue "Purse" { of = reds, costs = 2, copies = 2, gets = xp(1) }
intrigue "Dawn" { of = reds, costs = 1, timing = "start of turn", gets = xp(1) }
intrigue "Alms" { of = reds, costs = "X", gets = xp(2) }
intrigue "Salve" { of = reds, costs = 1, gets = heal(character) }
intrigue "Fury" { of = reds, costs = 1, timing = "attack", ranged = false, with = cavalry, gets = extra_dice "R" }
intrigue "Brace" { of = blues, costs = 1, timing = "defence", gets = cancel_results(1, "disrupt") }
intrigue "Riposte" { of = blues, costs = 2, gets = orders(1, "interrupt") }

wins(reds) { destroyed(2, character:of(blues)) }
wins_at_the_end(blues) { out_of_action(1, character:of(reds)) }
otherwise(ranked { most(score) })
