-- Iona, the archer.

local iona = character "Iona" { role = hunter, health = 4, icon = "woman-elf-face" }

local has_ballista = has_upgrade "Ballista"
local mark = either(summons, beast:where(function(_, me) return has_ballista.holds(me) end)):called "summon"

card "Silver Arrow" {
  of = iona,
  colour = "red",
  icon = "broadhead-arrow",
  gets = in_any_order(attack(mark:nearby()), move(1)),
}

upgrade "Joint Effort" {
  of = iona,
  cost = 2,
  text = "move 1 after another hunter's Track ends in your zone",
  after = play { by = hunter:except(you):at(your_zone), card = "Track" },
  gets = move(1),
}

upgrade "Ballista" { of = iona, cost = 3, text = "Silver Arrow can also hit a revealed Beast" }

upgrade "Crepuscular" { of = iona, cost = 1, text = "move 1 after each dawn", after = dawn, gets = move(1) }

upgrade "Ancient Calling" { of = iona, cost = 2, now = ancient_power(1) }
