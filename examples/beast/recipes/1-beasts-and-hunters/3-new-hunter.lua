-- A new hunter
--
-- A hunter has Hunt and Track without being told, and the habitat settlement.

local sigrid = character "Sigrid" { role = hunter, health = 3, icon = "archer" }

card "Long Shot" { of = sigrid, colour = "red", gets = attack(either(beast, summons):nearby()) }

upgrade "Fleet" {
  of = sigrid,
  cost = 1,
  text = "move 1 after Long Shot",
  after = play { by = you, card = "Long Shot" },
  gets = move(1),
}
upgrade "Tough" { of = sigrid, cost = 2, text = "you have 1 more health", health { of = you, plus = 1 } }
