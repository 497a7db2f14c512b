-- What can be eaten, what it costs, and what the nights pay for it.

local game_animal = either(boar, bear)
local tower_guard = hunter:where(there_is(watchtower:here()))
local guarded = animal:that("is guarded", function(it, attacker)
  for _, guard in ipairs(tower_guard:here():all(it)) do
    if not is(guard, friend, attacker) then return true end
  end
end)

rule "Hunters may also attack animals and settlers" { allow(attack { by = hunter, target = either(animal, settler) }) }
rule "A Beast may attack a hunter or Beast of its own team too" { allow(attack { by = beast, target = figure }) }
rule "A sheep pays no bounty. Boars and bears pay theirs to hunters too" {
  bounty { victim = sheep, is = 0 },
  bounty { by = hunter, victim = game_animal, is = printed_bounty },
}
rule "Killing a sheep costs a grudge, if you have one" {
  after = kill { victim = sheep },
  to = function(it) return it.by.owner or it.by end,
  gets = lose_grudges(1),
}
rule "A sheep appears where a boar or bear dies" {
  after = death { of = game_animal },
  run = function(it) create(sheep, it.at) end,
}
rule "Animals on a watchtower with a hunter cannot be attacked or hurt, except by that hunter's team" {
  forbid(attack),
  forbid(damage),
  when = function(it) return is(it[is(it, attack) and "target" or "to"], guarded, it.by or nil) end,
}

local snack = sheep:nearby():except(guarded)

---An effect: kill a nearby sheep. It is no attack, so a hidden Beast stays hidden.
---@param cost 0|1 Grudges to pay first, if there is one to kill.
---@return Effect
local function eat(cost)
  local price = cost > 0 and "pay a grudge to " or ""
  return effect(price .. "eat a nearby sheep", function(me, cause)
    local eaten = value_of(grudges_held, me) >= cost and choose_one(me, snack, price .. "eat which?", cause)
    if not eaten then return false end
    give(me, lose_grudges(cost))
    deal_damage(eaten, value_of(health_left, eaten), me, cause)
  end):skippable()
end

local bolgin = named "Bolgin"
local hatch = effect("put a polyp on your location", function(me) create(polyp, me.at, nil, bolgin:first()) end)
local breed = add(2, sheep, your_location):called "put 2 sheep on your location"
local one_sheep = condition("exactly 1 sheep killed", function(me) return value_of(kills(sheep), me) == 1 end)

first_night {
  each_beast = { needs = at_nightfall(one_sheep), gets = { eat(0), hurt_every(1, hunter) } },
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
third_night { each_beast = { gets = { eat(1) } }, each_hunter = { gets = { eat(1) } } }

ruling "To eat is to kill, and kills count for the team. The text's pig is a boar, its life a wound healed, and its sword an ancient power."
ruling "Watchtowers come from the usual cards."
ruling "On night 2 a Beast needs one of three things: a hunter, 5 sheep, or both a bear and a boar."
ruling "A sheep eaten at night costs its grudge too, on top of night 3's price. The hunters' polyp is Bolgin's if she lives, and otherwise never acts."
