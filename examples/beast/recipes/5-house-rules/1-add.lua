-- Adding to a contract
--
-- `add_to` keeps what the contract has. Effects with no `needs` join that night's reward, and with `needs` they are a
-- reward of their own.

add_to(setup) { each_hunter = random_items(1) }
add_to(first_night) { each_beast = { gets = grudges(2) } }
add_to(beast_wins) { killed(8, sheep) }
