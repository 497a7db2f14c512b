-- Mara, of the caves, and her banshees.

local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local summoning = require "beast.rules.summoning"

local lure = effect("pull every nearby hunter, settler and animal to your location", function(me, cause)
  local here = me.at
  -- A hidden singer shows where she is only if someone comes.
  if me.hidden then disclose(me, function(spot) return jumping.prey_around(spot, me)[1] and spot or false end) end
  for _, pulled in ipairs(hiding.caught(lists.without(core.within(here, 1), here), pieces.prey, me, cause)) do
    if pulled.at then jumping.jump(pulled, here, cause) end
  end
end)

---Mara's summon.
banshee = summoning.kind("Mara", "Lure", lure)

card "Feed" { gets = attack_for(place_summons(1, your_location)) }

card "Obscure Talent" { gets = in_any_order(move(1), pick(1, your_summons, activate)) }

card "Flicker" { gets = per(today(deaths(pieces.prey)), move(1)) }

card "Shadow Step" { gets = one_of(move(1), jump_to(your_summons)) }

upgrade "Death's Lament" { text = "banshees' attacks deal 2 damage", attack_damage { by = your_summons, is = 2 } }

local may_move = may(move(1))

upgrade "Pandemonium" {
  text = "a banshee may move 1 when it is placed",
  after = placement { of = your_summons },
  run = function(it) give(it.of, may_move, { name = "Pandemonium" }) end,
}

upgrade "Song of Temptation" { now = lure }

upgrade "Vanish" { now = { heal(1), jump_to(the_centre) } }

upgrade "Void Presence" {
  text = "after Shadow Step, transform every nearby location",
  after = play { by = you, card = "Shadow Step" },
  gets = transform(nearby),
}

upgrade "Fear the Night" {
  text = "settlers do not uncover your trails",
  forbid(finding_trails { by = settler, of = you }),
}
