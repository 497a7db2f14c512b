-- Varja, the commander.

local varja = character "Varja" { role = hunter, health = 3, icon = "swordwoman" }

card "Command" {
  of = varja,
  colour = "red",
  icon = "hunting-horn",
  gets = in_your_zone(in_any_order(lead(1, hunter:at(your_zone), 1), lead(1, settler:at(your_zone), 1))),
}

upgrade "Horn of Valh" {
  of = varja,
  cost = 3,
  text = "Command moves one more hunter and one more settler",
  how_many { by = you, with = "Command", what = "pieces", plus = 1 },
}

local one_grudge = grudges(1)

upgrade "Hunter's Bane" {
  of = varja,
  cost = 1,
  text = "a hunter whose attack damages the Beast gains a grudge",
  after = attack { by = hunter, target = beast },
  when = function(it) return it.amount > 0 end,
  run = function(it) give(it.by, one_grudge) end,
}

upgrade "Heroic Speech" { of = varja, cost = 3, now = turn_one(farmer, noble) }

upgrade "Tactical Manoeuvre" {
  of = varja,
  cost = 1,
  now = lead_every(either(hunter, settler):called "hunter and settler", 1),
}
