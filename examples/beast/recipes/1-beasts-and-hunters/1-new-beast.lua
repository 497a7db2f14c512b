-- A new Beast
--
-- `character` declares it. Each card, upgrade and kind of summon with `of` is then its own. It is on the menu of Beasts
-- at once, and `beast = "Ormr"` in a contract's first line makes it the only one.

local ormr = character "Ormr" { role = beast, health = 5, habitat = swamp, icon = "sea-serpent" }

summon_kind "eel" { of = ormr, count = 2, icon = "eel", action = "Shock", gets = hurt_every(1, hunter:here()) }

card "Spawn" { of = ormr, colour = "blue", gets = in_any_order(summon(1), move(1)) }
card "Coil" { of = ormr, colour = "red", habitat = swamp, gets = on_hit(attack(), discard(1)) }
card "Undertow" { of = ormr, colour = "blue", gets = pull(either(animal, settler)) }
card "Glide" { of = ormr, colour = "red", gets = move_straight(2) }

upgrade "Spring Tide" { of = ormr, cost = 1, now = transform(nearby) }
upgrade "Crush" { of = ormr, cost = 5, text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }
upgrade "Gorge" { of = ormr, cost = 2, text = "heal 1 after each kill", after = kill { by = you }, gets = heal(1) }
