contract {
  game = "beast",
  number = 14,
  title = "Shepherds",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = { 2, 3 },
}

local flocks = require "flocks"

seating { beast_seat(1), beast_seat(2) }
seating { beast_seat(1), beast_seat(2), beast_seat(3) }
draft { deal = 4 }

local flock = number_of(flocks.controlled)
local fighter = either(beast, summons)

you_win { at_least(6, flock), checked = turn_start { by = you } }

rule "Beasts are always revealed" { forbid(secret_move) }
rule "A talent that is taken is replaced at once" { after = gain { face_up = true }, gets = { refill "talent" } }
rule "On cards, “hunter” means any other Beast or its summon" { allow(counts_as_hunter { piece = enemy }) }
rule "A Beast gains a grudge for killing an enemy summon" { bounty { by = beast, victim = summons, is = 1 } }
rule "You control each sheep on your habitat that is with you or a summon of yours, and with no enemy. A Beast that would die loses those sheep instead, and heals fully" {
  instead_of = death { of = beast },
  gets = { flocks.scatter, heal_fully },
}
rule "Protect: a Beast may give up a lasting upgrade to stop sheep on its location from being killed or removed" {
  before = damage { to = sheep },
  run = flocks.shield,
}
rule "Shepherd: a Beast or summon that moves may bring along all the sheep from where it set out" {
  before = move { by = fighter },
  run = flocks.shepherd,
}
rule "So may one that jumps by its own power" { after = flocks.own_jump, run = flocks.shepherd_jump }

local hungry = all_of(there_is(bear), there_is(sheep)):called "bears and sheep are left"

action "Bear Necessities" { takes = "nothing", costs = 1, when = hungry, gets = flocks.prowl }
require "interrupting"
rule "Bear Necessities also happens for free as each turn ends" { after = turn_end, gets = { flocks.prowl } }
rule "A bear has 1 more health for each sheep that it has eaten" {
  health { of = bear, is = function(it, usual) return usual + flocks.meals:value(it.of) end },
}
rule "Sense of Entitlement: as each turn ends, each settler steps towards the nearest sheep, or drives those that it has towards the nearest settlement, where all sheep are removed" {
  after = turn_end,
  gets = { flocks.round_up },
}
rule "A settler on a settlement cannot be attacked" { forbid(attack { target = settler:at(settlement) }) }
step "New nobles" {
  text = "when wounds heal at night, a noble appears on each dead settler's settlement, or on the nearest if that is gone",
  after = "Healing",
  run = function() flocks.succeed(game.order[1]) end,
}

local HEAD_START = "With night 2's reward, after the next draft you take an unused action card or summon"

rule(HEAD_START) { switched = true, once = true, after = dawn, gets = { may(one_of(take_unused_action, summon(1))) } }

local shepherds, has_flock = mark("has had a flock"):unlisted(), at_least(2, flock)
local had_flock = you_are(shepherds.pieces):called "as many earlier"

rule "For night 1, it is enough to have controlled 2 sheep at some time" {
  after = { move, placement, death, transform, play, act, turn_end },
  when = function() return game.round <= 1 end,
  to = beast:where(has_flock),
  gets = shepherds:on(),
}

first_night {
  each_beast = { needs = either(at_nightfall(has_flock), had_flock), gets = { talents(1), per(flock, grudges(1)) } },
}
second_night { each_beast = { gets = { switch_on(HEAD_START) } } }
final_night { winner = ranked { most(flock) } }

hint "A dead sheep joins no flock" { by = beast, wants = at_least(20, number_of(sheep)), worth = 60 }

ruling "No map, player count or draft is named: 2 or 3 play on the small map, with 4 cards each. All start on the centre, and move 2 in the open."
ruling "Night 2 has no condition, so everyone is rewarded, and may look at the unused cards to pick one. A tie on the last night is a draw."
ruling "A “red” upgrade is a lasting one, and can be bought again. It saves one sheep from an attack, or a whole flock from a Burst or from removal."
ruling "A bear takes one step. A bear that is with sheep stays and eats, and a settler with sheep on a settlement stays and removes them."
ruling "Bears and settlers take sheep only after those steps of their own. As a turn ends, the bear goes before the settlers."
ruling "The wound that a bear gets for each sheep is one more that it can take."
ruling "A Beast or summon that is pulled or carried brings no sheep. Sheep that it only walks past are not controlled."
ruling "The player whose turn ends settles every choice for bears and settlers, and the first player those for new nobles."
ruling "Enemies stand in for hunters on cards, so summons can attack them too. With no movement cards, there is no No Movement."
