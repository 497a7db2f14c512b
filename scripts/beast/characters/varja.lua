-- Varja, the commander.

card "Command" { gets = in_your_zone(in_any_order(lead(1, hunter:at(your_zone), 1), lead(1, settler:at(your_zone), 1))) }

upgrade "Horn of Valh" {
  text = "Command moves one more hunter and one more settler",
  how_many { by = you, with = "Command", what = "pieces", plus = 1 },
}

local one_grudge = grudges(1)

upgrade "Hunter's Bane" {
  text = "a hunter whose attack damages the Beast gains a grudge",
  after = attack { by = hunter, target = beast },
  when = function(it) return it.amount > 0 end,
  run = function(it) give(it.by, one_grudge) end,
}

upgrade "Heroic Speech" { now = turn_one(farmer, noble) }

upgrade "Tactical Manoeuvre" { now = lead_every(either(hunter, settler):called "hunter and settler", 1) }
