-- A new trap
--
-- A trap's effects go to the hunter who set it. `to_target` hands them on to the Beast that springs it.

card "Pit" { deck = "item", colour = "trap", cost = 1, copies = 2, gets = { to_target(lose_next_turn), grudges(1) } }
