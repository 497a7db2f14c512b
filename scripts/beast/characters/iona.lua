-- Iona, the archer.

local has_ballista = has_upgrade "Ballista"
local mark = either(summons, beast:that("", function(_, me) return has_ballista.holds(me) end)):called "summon"

card "Silver Arrow" { gets = in_any_order(attack(mark:nearby()), move(1)) }

upgrade "Joint Effort" {
  text = "move 1 after another hunter's Track ends in your zone",
  after = play { by = hunter:except(you):at(your_zone), card = "Track" },
  gets = move(1),
}

upgrade "Ballista" { text = "Silver Arrow can also hit a revealed Beast" }

upgrade "Crepuscular" { text = "move 1 after each dawn", after = dawn, gets = move(1) }

upgrade "Ancient Calling" { now = ancient_power(1) }
