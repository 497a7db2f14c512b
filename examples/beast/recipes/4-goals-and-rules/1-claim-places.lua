-- Places that a side can claim
--
-- Whoever ends a turn on one, in the open, claims it. The map and a panel show who holds each.
-- `costs = 2` would make it a choice that must be paid for.

local shrines = claimable "shrine" { on = either(7, 12, 22), gets = grudges(1), icon = "fire-shrine" }

step "Offerings" { before = "Rewards", to = team_leader, gets = per(number_of(shrines.yours), grudges(1)) }

you_win { at_least(3, number_of(shrines.yours)) }
