contract { game = "siege", title = "Building Site", monster = "dummy.toml" }

optional_rules { destruction = true }
optional_rules { ready = false }

ballista { sturdy = true }
ballista { at = node(1, 1) }
cannon { at = node(2, 1), late = true }
dragonator { late = true }

action "Rig a trap" { gets = build "boulder trap" }
