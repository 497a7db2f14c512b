contract { game = "siege", number = 2, title = "Dig In" }

optional_rules { destruction = true }

ballista { ready = true }
cannon { ready = true }
dragonator { ready = true }
boulder_trap { late = true }
reinforcements {}
