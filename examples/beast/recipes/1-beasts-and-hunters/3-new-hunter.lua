-- A new hunter
--
-- A hunter has Hunt and Track without being told, and the habitat settlement. A `trait` is a rule that always
-- holds for one character, and `starts_with` is what they bring along.

local sigrid = character "Sigrid" { role = hunter, health = 3, icon = "archer", starts_with = gain_card "Flare" }

trait "Summons cannot attack you in a forest" { of = sigrid, forbid(attack { by = summons, target = you, at = forest }) }

card "Long Shot" { of = sigrid, colour = "red", gets = attack(either(beast, summons):nearby()) }

upgrade "Fleet" {
  of = sigrid,
  cost = 1,
  text = "move 1 after Long Shot",
  after = play { by = you, card = "Long Shot" },
  gets = move(1),
}
upgrade "Tough" { of = sigrid, cost = 2, text = "you have 1 more health", health { of = you, plus = 1 } }
