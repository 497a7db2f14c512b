contract { game = "relay", title = "Uphill" }

you_win { condition("you reach the last place", function(you) return you.at.number == 10 end) }

rule "A sprint covers only 2" { before = stride { pace = 3 }, run = function(it) it.pace = 2 end }
