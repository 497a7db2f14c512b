contract {
  game = "beast",
  number = 10,
  title = "Lords of the Wild",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
}

local figures = require "beast.rules.figures"
local influence = require "influence"
local land = require "land"
local rivals = require "beast.shared.rivals"
local summoning = require "beast.rules.summoning"
local teams = require "beast.shared.teams"

seating { seat "beast1" { beast }, seat "beast2" { beast } }
draft { deal = 6 }

local all_summons = effect("place all your summons on your location", function(me, cause)
  while summoning.has_room(me) do
    summoning.place(me, me.at, cause)
  end
end)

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
  start_place {
    of = beast,
    is = either(any_place:at "Ghastvik Fjord", any_place:at "Tiveden"):except(location_with(rival)),
  },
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
  run = function(it) figures.pay(it.to, math.min(it.amount, figures.grudges(it.to))) end,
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
  function(me) return 4 * bears.of(me) + 2 * boars.of(me) + grudges_held.of(me) end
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
