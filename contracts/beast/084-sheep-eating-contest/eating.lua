-- What can be eaten, what it costs, and what the nights pay for it.

local herding = require "herding"

local game_animal = either(boar, bear)
local tower_guard = hunter:that("", function(it) return watchtower:here():all(it)[1] end)
local guarded = animal:that("is guarded", function(it, attacker)
  for _, guard in ipairs(tower_guard:here():all(it)) do
    if not is(guard, friend, attacker) then return true end
  end
end)

rule "Hunters may also attack animals and settlers" { allow(attack { by = hunter, target = either(animal, settler) }) }
rule "Nobody attacks their own team" { forbid(attack { by = either(figure, summons), target = friend }) }
rule "A sheep pays no bounty. Boars and bears pay theirs to hunters too" {
  bounty { victim = sheep, is = 0 },
  bounty { by = hunter, victim = game_animal, is = printed_bounty },
}
rule "Killing a sheep costs a grudge, if you have one" { after = kill { victim = sheep }, gets = { herding.lose_grudge } }
rule "A sheep appears where a boar or bear dies" {
  after = death { of = game_animal },
  run = function(it) give(it.of, add(1, sheep, it.at)) end,
}
rule "Animals on a watchtower with a hunter cannot be attacked or hurt, except by that hunter's team" {
  forbid(attack),
  forbid(damage),
  when = function(it) return is(rawget(it, "target") or rawget(it, "to"), guarded, it.by or nil) end,
}
rule "A hunter who moves may discard a card, to bring along any animals from the move's start"(herding.leading(hunter))

local snack = sheep:nearby():except(guarded):called "nearby sheep"
local bolgin = beast:that("is Bolgin", function(it) return it.kind == "Bolgin" end)
local hatch = effect("put a polyp on your location", function(me) herding.hatch(polyp, me.at, bolgin:all()[1]) end)
local breed = effect("put 2 sheep on your location", function(me) give(me, add(2, sheep, me.at)) end)
local one_sheep = condition("exactly 1 sheep killed", function(me) return kills(sheep).of(me) == 1 end)

first_night {
  each_beast = { needs = one_sheep, gets = { herding.eat(snack), hurt_every(1, hunter) } },
  each_hunter = { needs = killed(1, settler), gets = { heal(1), ancient_power(1), grudges(2), hatch } },
}
second_night {
  each_beast = {
    needs = either(killed(1, hunter), killed(5, sheep), all_of(killed(1, bear), killed(1, boar))),
    gets = { place_summons(2, your_location), grudges(3) },
  },
  each_hunter = {
    needs = all_of(killed(1, summons), killed(1, bear)),
    gets = { breed, heal(1), grudges(4) },
  },
}
third_night { each_beast = { gets = { herding.eat(snack, 1) } }, each_hunter = { gets = { herding.eat(snack, 1) } } }

ruling "To eat is to kill, a pig is a boar, a life is a wound healed, and a sword is an ancient power. Kills count for the team."
ruling "Watchtowers come from the usual cards. The card that is discarded to flee also brings animals along."
ruling "A sheep eaten at night costs its grudge too. The hunters' polyp is Bolgin's if she lives, and otherwise never acts."
