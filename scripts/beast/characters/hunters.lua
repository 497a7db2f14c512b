-- The two abilities that every hunter has.

card "Hunt" { deck = "ability", colour = "blue", icon = "hunter-eyes", gets = in_any_order(search(), attack()) }

card "Track" { deck = "ability", colour = "blue", icon = "footprint", gets = move_while(on_trail, 2) }
