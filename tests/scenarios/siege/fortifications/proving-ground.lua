contract { game = "siege", title = "Proving Ground", monster = "dummy.toml" }

ballista { at = node(1, 6), ready = true }
cannon { at = node(6, 6), ready = true }
dragonator { edge = "north", lines = { 3, 4 }, at = node(1, 1), ready = true }
reinforcements {}

rule "Hunters deal 1 more" { damage_bonus { plus = 1 } }
