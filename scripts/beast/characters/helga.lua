-- Helga, the seer.

local helga = character "Helga" { role = hunter, health = 3, icon = "witch-face" }

card "Seer" { of = helga, colour = "red", icon = "crystal-ball", gets = turn_up(1) }

upgrade "Tormenting Visions" {
  of = helga,
  cost = 2,
  text = "after dawn, you may suffer a wound to take a random unused action card",
  after = dawn,
  gets = at_the_price_of(suffer(1), draw_unused_action),
}

upgrade "Soothsayer" {
  of = helga,
  cost = 3,
  text = "Seer turns up the last two movement cards",
  how_many { by = you, with = "Seer", what = "cards", is = 2 },
}

upgrade "Clairvoyant" {
  of = helga,
  cost = 1,
  text = "move 1 after Seer",
  after = play { by = you, card = "Seer" },
  gets = move(1),
}

upgrade "Ancient Bond" {
  of = helga,
  cost = 2,
  text = "hunters may play Track as a reaction to any attack by the Beast",
  before = { attack { by = beast }, empty_attack { by = beast } },
  run = function(it) offer_reaction("Track", it) end,
}
