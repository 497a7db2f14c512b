-- Replacing a part of a contract
--
-- `replace` takes the place of what its braces name, and leaves the other side's part alone.

replace(setup) { each_beast = grudges(5) }
replace(second_night) { each_beast = { gets = heal(2) } }
replace(beast_wins) { dead(3, settler) }
replace(final_night) { winner = hunters, day = 4 }
