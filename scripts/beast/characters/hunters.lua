-- The two abilities that every hunter has.

card "Hunt" { gets = in_any_order(search(), attack()) }

card "Track" { gets = move_while(on_trail, 2) }
