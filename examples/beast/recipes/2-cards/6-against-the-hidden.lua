-- Cards against a hidden Beast
--
-- Nothing reaches a hidden Beast until a rule allows it. Whatever such a card shows is a clue, for `where` and for the
-- bots.

card "Dowsing Rod" { deck = "item", colour = "blue", gets = sense(within(2, you)) }
card "Hex" { deck = "item", colour = "red", cost = 2, gets = hurt_every(1, beast:nearby()) }
card "Torch" { deck = "item", colour = "blue", gets = push(either(beast, summons):nearby()) }

rule "Hex reaches a hidden Beast" { allow(affecting_hidden { with = "Hex" }) }
