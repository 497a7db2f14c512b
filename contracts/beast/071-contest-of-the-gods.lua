contract {
  game = "beast",
  number = 71,
  title = "Contest of the Gods",
  map = "Northern Expanse",
  kind = "rival beasts",
  players = { 5, 6 },
}

local teams = require "beast.shared.teams"

local younger, older = beast_seat(1), beast_seat(2)

seating { younger, older, hunter_seat(1), hunter_seat(2), hunter_seat(3) }
seating { younger, older, hunter_seat(1), hunter_seat(2), hunter_seat(3), hunter_seat(4) }
draft { players = 5, deal = 3 }
draft { players = 6, deal = 2, aside = 1 }

setup { each_beast = { grudges(2), random_talents(1) }, each_hunter = { grudges(1), random_items(1) } }
step "Make the opening move" { text = "each Beast moves up to 3", gets = { move_up_to(3):titled "Opening move" } }

hunters_win { dead(1, beast) }

local prey = either(animal, settler, hunter, summons):called("prey", "prey")
local points = counter("points"):per_piece():unlisted()
local score = points.amount
teams.show_score(score)

rule "Five talents and five items lie face up" { market_size { is = 5 } }
rule "The Beasts cannot attack each other. Each scores the full health of the prey that it kills in person" {
  forbid(attack { by = beast, target = beast }),
  after = kill { by = beast, victim = prey },
  run = function(it) points:add(it.victim.printed_health, it.by) end,
}

local joint_score = total(score, beast:anywhere()):called "points between the Beasts"
local one_is_hurt = there_is(beast:where(at_least(2, damage_taken(you)))):called "a single Beast with 2 damage taken"

first_night {
  each_beast = { needs = at_least(4, joint_score), gets = { one_of(summon(2), ancient_power(1)) } },
  each_hunter = { needs = none_dead(settler), gets = { move_up_to(1), grudges(1) } },
}
second_night {
  each_beast = { needs = at_least(8, joint_score), gets = { grudges(2), random_talents(1) } },
  each_hunter = { needs = one_is_hurt, gets = { grudges(2), random_items(1) } },
}
third_night {
  each_beast = { needs = all_of(at_least(12, joint_score), dead(3, settler)), gets = { heal(2), summon(2) } },
}
final_night {
  winner = ranked {
    among = beast,
    most(score),
    most(health_left),
    most(grudges_held),
    most(kills(prey, you)),
  },
}

ruling "No map is named, so it is the large one. The younger Beast player takes the seat beast1, and the hunters play last."
ruling "Prey is animals, settlers, hunters and the rival's summons. A watchtower scores nothing. Only a Beast can win on the last night."
ruling "The Beasts are hidden from each other too, and both get a reward that they earn jointly. A tie on all four counts is a draw."
ruling "Summons keep their usual targets, so they attack neither the other Beast nor its summons."
ruling "A search, a trap or a turned-up movement card works on both Beasts alike."
ruling "Night 3 prints a condition for the hunters but no reward, so they get none."
