contract {
  game = "beast",
  number = 10,
  title = "Lords of the Wild",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
}

local influence = require "influence"
local land = require "land"
local rivals = require "beast.shared.rivals"
local teams = require "beast.shared.teams"

seating { beast_seat(1), beast_seat(2) }
draft { deal = 6 }

local all_summons = per(summons_left, place_summons(1, your_location)):called "place all your summons on your location"

setup {
  board = { remove_every(either(sheep, settler)), land.overgrow_vintervik },
  each_beast = { transform(your_location), all_summons, random_talents(1) },
}
step "Opening moves" {
  text = "there are none, and a die picks the first player",
  run = function() give(game.order[1], rivals.random_leader) end,
}

you_win { dead(rival) }

local wild = influence.wild

rule "One Beast starts on Ghastvik Fjord, and the other on Tiveden" {
  start_place { of = beast, is = either("Ghastvik Fjord", "Tiveden"):except(location_with(rival)) },
}
rule "Beasts are always revealed" { forbid(secret_move) }
rule "On cards, “hunter” means the other Beast and its summons" { allow(counts_as_hunter { piece = enemy }) }
rule "Every attack counts as Hunt, and is declared before its target is named" { allow(blind_attack) }
card "Intuition" { trigger = "anything but your own side attacks", before = attack_start { by = being:except(friend) } }

rule "Influence: after you play a card with the summon icon, each boar and bear in the other zone may move 1 or attack" {
  after = play { card = influence.summoning_card },
  gets = { influence.steer },
  allow(attack { by = wild, target = either(beast, summons) }),
}
rule "Such a card that Deceive copies brings Influence too, ahead of its effects" {
  before = influence.copied_summon,
  gets = { influence.steer },
}
rule "Influence cannot move a boar or bear onto another" {
  forbid(arrival { with = "Influence", at = location_with(wild) }),
}

rule "A Beast loses a grudge for each wound that it takes" {
  after = damage { to = beast },
  run = function(it) give(it.to, lose_grudges(it.amount)) end,
}
rule "A Beast gains a grudge for killing an enemy summon" { bounty { by = beast, victim = summons, is = 1 } }
rule "Beasts heal fully at night" { allow(night_healing { of = beast }) }
step "Restock the wild" {
  text = "before each later dawn, each empty location that shows a boar gets one. Then the first player changes",
  after = "Upgrades",
  run = function() give(game.order[1], { land.restock, pass_the_lead }) end,
}

local bears, boars = kills(bear), kills(boar)
local score = amount(
  "points (4 per bear killed, 2 per boar killed, 1 per grudge held)",
  function(me) return 4 * value_of(bears, me) + 2 * value_of(boars, me) + value_of(grudges_held, me) end
)
teams.show_score(score)

first_night {
  each_beast = {
    needs = either(killed(2, boar), all_of(killed(1, boar), killed(1, teams.opposing(summons)))),
    gets = { ancient_power(1), grudges(1) },
  },
}
second_night {
  each_beast = { needs = either(killed(4, boar), killed(1, bear)), gets = { grudges(1), summon(1), move(1) } },
}
final_night { winner = ranked { most(score) } }

ruling "The text does not say how the first player is chosen, so a die does it. Nobody has an opening move."
ruling "Night 1's boar and summon are one kill of each. Points come from the grudges that you still hold."
ruling "The summon icon is on Adapt, Animate, Bolster, Incite, Strange Summons and each Summon ability."
ruling "Kills by your summons count as yours. A tie on points is a draw. With no movement cards, there is no No Movement."
ruling "As every attack is a Hunt, Intuition answers it, and can step out of its way."
ruling "Animals attack a Beast or summon on their location, for 1. A Beast on the centre picks its zone; an animal there is in both."
ruling "Any card or upgrade may force animals together. Only Influence may not."
ruling "Petrify can hit a nearby boar or bear, which lies on its side and misses the next Influence over it."
ruling "Every empty boar location is restocked, from 18 boars in all, as on the large map. If they run short, the first player chooses where they go."
