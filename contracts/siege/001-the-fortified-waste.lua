contract { game = "siege", number = 1, title = "The Fortified Waste" }

ballista { at = node(2, 5) }
cannon { at = node(5, 5) }
dragonator { edge = "south", lines = { 3, 4 }, at = node(2, 6) }
boulder_trap { at = node(6, 4) }
reinforcements {}
