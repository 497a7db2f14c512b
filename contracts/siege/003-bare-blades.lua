-- The hunt with no fortification, to measure the others against.

contract { game = "siege", number = 3, title = "Bare Blades" }
