rule "The next attack deals 1 more" { switched = true, once = true, attack_damage { by = you, plus = 1 } }
rule "The next kill pays 2 more" { switched = true, once = true, bounty { by = you, plus = 2 } }
rule "The next move has 1 more step" { switched = true, once = true, how_many { by = you, what = "steps", plus = 1 } }
rule "The next upgrade is free" { switched = true, once = true, price { by = you, card = false, is = 0 } }
