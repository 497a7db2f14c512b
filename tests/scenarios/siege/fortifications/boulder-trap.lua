contract { game = "siege", title = "Falling Rocks", monster = "dummy.toml" }

ballista { at = node(1, 6) }
cannon { at = node(6, 6) }
boulder_trap { at = node(6, 1), ready = true }
