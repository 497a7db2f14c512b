-- Mara, of the caves, and her banshees.

local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"

local mara = character "Mara" { role = beast, health = 4, habitat = caves, icon = "spectre" }

local lure = effect("pull every nearby hunter, settler and animal to your location", function(me, cause)
  local here = me.at
  -- A hidden singer shows where she is only if someone comes.
  if me.hidden then disclose(me, function(spot) return jumping.prey_around(spot, me)[1] and spot or false end) end
  for _, pulled in ipairs(hiding.caught(lists.without(core.within(here, 1), here), pieces.prey, me, cause)) do
    if pulled.at then jumping.jump(pulled, here, cause) end
  end
end)

---Mara's summon.
banshee = summon_kind "banshee" { of = mara, count = 2, icon = "floating-ghost", action = "Lure", gets = lure }

card "Feed" {
  of = mara,
  colour = "red",
  habitat = caves,
  icon = "mouth-watering",
  gets = attack_for(place_summons(1, your_location)),
}

card "Obscure Talent" {
  of = mara,
  colour = "blue",
  habitat = caves,
  icon = "magic-swirl",
  gets = in_any_order(move(1), pick(1, your_summons, activate)),
}

card "Flicker" { of = mara, colour = "red", icon = "candle-flame", gets = per(today(deaths(pieces.prey)), move(1)) }

card "Shadow Step" { of = mara, colour = "blue", icon = "shadow-follower", gets = one_of(move(1), jump_to(your_summons)) }

upgrade "Soul Harvest" { of = mara, cost = 5, text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }

upgrade "Death's Lament" {
  of = mara,
  cost = 3,
  text = "banshees' attacks deal 2 damage",
  attack_damage { by = your_summons, is = 2 },
}

local may_move = may(move(1))

upgrade "Pandemonium" {
  of = mara,
  cost = 2,
  text = "a banshee may move 1 when it is placed",
  after = placement { of = your_summons },
  run = function(it) give(it.of, may_move, { name = "Pandemonium" }) end,
}

upgrade "Song of Temptation" { of = mara, cost = 1, now = lure }

upgrade "Vanish" { of = mara, cost = 1, now = { heal(1), jump_to(the_centre) } }

upgrade "Void Presence" {
  of = mara,
  cost = 1,
  text = "after Shadow Step, transform every nearby location",
  after = play { by = you, card = "Shadow Step" },
  gets = transform(nearby),
}

upgrade "Fear the Night" {
  of = mara,
  cost = 1,
  text = "settlers do not uncover your trails",
  forbid(finding_trails { by = settler, of = you }),
}
