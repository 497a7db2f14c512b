-- The parts that both contracts share. They also work as house rules for any other contract.

local ice = habitat "ice" {
  glyph = "#",
  colour = "blue",
  shape = "hexagon",
  scenery = "waves",
  icon = "snowflake-1",
  flavour = "It will bear a sledge. It said so yesterday, too.",
}

local seal = piece "seal" {
  counts_as = animal,
  health = 2,
  bounty = 2,
  glyph = "e",
  colour = "grey",
  icon = "juggling-seal",
  flavour = "When they all dive at once, go home.",
}

-- `:called` puts your own words on the card.
local glide = move_while(ice, 3):called "move 1, and again each time you land on ice, up to 3 in all"

-- The Beast spreads ice, and is at her worst on it.

local hrimla = character "Hrimla" {
  role = beast,
  health = 5,
  habitat = ice,
  icon = "polar-bear",
  flavour = "The winter does not bring her. She brings the winter.",
}

local skua = summon_kind "skua" {
  of = hrimla,
  count = 2,
  action = "Swoop",
  gets = move_up_to(2),
  glyph = "k",
  icon = "seagull",
  flavour = "They arrive a little before the meal does.",
}

card "Under the Floes" {
  of = hrimla,
  colour = "blue",
  gets = glide,
  icon = "iceberg",
  flavour = "A long shadow passes beneath your boots.",
}
card "White Breath" {
  of = hrimla,
  colour = "blue",
  gets = { transform(your_location), move(1) },
  icon = "icicles-aura",
  flavour = "The well froze with the bucket halfway up.",
}
card "Break Through" {
  of = hrimla,
  colour = "red",
  habitat = ice,
  gets = attack(being:nearby()),
  icon = "cracked-glass",
  flavour = "First a knock from below.",
}
card "Call the Flock" {
  of = hrimla,
  colour = "red",
  gets = summon(1),
  icon = "feather",
  flavour = "She has never let them go hungry.",
}

upgrade "Cold Snap" { of = hrimla, cost = 1, now = transform(nearby), flavour = "One night is all it takes." }
upgrade "Nesting Cliffs" {
  of = hrimla,
  cost = 2,
  now = place_summons(2, caves),
  flavour = "Every ledge has eyes.",
}
upgrade "Blubber" {
  of = hrimla,
  cost = 2,
  text = "heal 1 after you kill an animal",
  after = kill { by = you, victim = animal },
  gets = heal(1),
  flavour = "Nothing on this coast is wasted.",
}
upgrade "Slip Away" {
  of = hrimla,
  cost = 3,
  text = "you may move 1 after Break Through",
  after = play { by = you, card = "Break Through" },
  gets = may(move(1)),
  flavour = "The hole has closed before anyone can point.",
}
upgrade "Icicle Teeth" {
  of = hrimla,
  cost = 4,
  text = "your attacks deal 1 more damage while you stand on ice",
  when = standing_on(ice),
  attack_damage { by = you, plus = 1 },
  flavour = "She grows a new set each night.",
}

-- The hunter travels fast on ice.

local tove = character "Tove" {
  role = hunter,
  health = 3,
  icon = "hood",
  flavour = "She ran the winter post until there was nobody left to write.",
}

card "Sledge Run" {
  of = tove,
  colour = "blue",
  gets = glide,
  icon = "ski-boot",
  flavour = "Six dogs, two runners and no brake.",
}

upgrade "Mailbag" { of = tove, cost = 1, now = items(1), flavour = "Nobody is coming to collect it." }
upgrade "Sealskin Coat" {
  of = tove,
  cost = 2,
  text = "you have 1 more health",
  health { of = you, plus = 1 },
  flavour = "You get used to the smell.",
}
upgrade "Lead Dog" {
  of = tove,
  cost = 2,
  text = "you may search after Sledge Run",
  after = play { by = you, card = "Sledge Run" },
  gets = may(search()),
  flavour = "Old Soot never stops without a reason.",
}
upgrade "Whale Iron" {
  of = tove,
  cost = 4,
  text = "your attacks deal 1 more damage",
  attack_damage { by = you, plus = 1 },
  flavour = "It was made for something smaller.",
}

-- A trap for the hunters' market.

card "Tar Barrel" {
  deck = "item",
  colour = "trap",
  cost = 1,
  copies = 2,
  gets = { move_up_to(2), to_target(lose_grudges(2)) },
  icon = "barrel",
  flavour = "The whole coast can see where it went up.",
}

return { ice = ice, seal = seal, hrimla = hrimla, skua = skua, tove = tove }
