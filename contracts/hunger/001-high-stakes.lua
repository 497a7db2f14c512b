contract { game = "hunger", number = 1, title = "High Stakes" }
