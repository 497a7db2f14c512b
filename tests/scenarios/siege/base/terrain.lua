contract { game = "siege", title = "Rough Ground" }

terrain { rock = { node(1, 6), node(1, 5) } }

rule "The monster keeps out of the bush" { forbid(arrival { of = the_monster, at = bush }) }
rule "The hunt is short" { time_limit { plus = -5 } }
rule "Hunters are proof against water" { armour { of = hunter, element = "water", plus = 5 } }

hunters_win { broken "tail" }
hunters_lose { broken "claws" }
