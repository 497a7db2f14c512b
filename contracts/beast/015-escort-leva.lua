contract { game = "beast", number = 15, title = "Escort Leva", map = "Drenched Lands", beast = "Bolgin" }

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local escorting = require "beast.shared.escorting"
local figures = require "beast.rules.figures"

-- Rename it now, since a location's name cannot change once the board is laid out.
local BOG = "Bolgin's Bog"
for _, printed in ipairs(board.places) do
  if printed.name == "Vintervik" then printed.name = BOG end
end
checks.declare("place", BOG)

local farmer_leva = piece "Leva the Farmer" { like = farmer, icon = "sickle" }
local noble_leva = piece "Leva the Avenger" { like = noble, icon = "swordwoman" }
local leva = either(farmer_leva, noble_leva):called("Leva", "Leva")
local bog = any_place:at(BOG):called(BOG, BOG)
local refuge = either(any_place:at "Ghastvik Fjord", any_place:at "Tiveden"):called "Ghastvik Fjord or Tiveden"

setup {
  board = { turn_every(farmer, farmer_leva), escorting.station(leva, refuge, hunters) },
  beast = { transform(nearby), place_summons(3, bog) },
  each_hunter = { grudges(2) },
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }
hunters_win { at(bog, 1, leva), checked = turn_end { by = the_beast } }

rule "Vintervik is now Bolgin's Bog, and she starts there" { start_place { of = beast, is = bog } }
rule "A hunter who plays a red action card may first move Leva 1" {
  before = play { by = hunter, card = red_action_card },
  gets = { may(lead(1, leva, 1)) },
}
rule "Whatever moves her, Leva takes at most 1 step in a hunter's turn"(escorting.one_step_a_turn(leva, hunter))
rule "Whatever makes Leva a noble makes her Leva the Avenger" {
  before = change { of = farmer_leva },
  run = function(it) it.into = noble_leva.one end,
}

local PROMOTION = 2
local patron = hunter
  :at(location_with(farmer_leva))
  :that("can pay", function(it) return figures.grudges(it) >= PROMOTION end)
  :called "hunter beside Leva with 2 grudges"
local promote = effect("pay 2 grudges to make Leva a noble", function(me)
  figures.pay(me, PROMOTION)
  give(me, turn_one(farmer_leva, noble_leva))
end)

first_night {
  beast = {
    needs = either(killed(4, sheep), all_of(killed(2, sheep), killed(1, boar))),
    gets = { grudges(1), summon(1) },
  },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = killed(1, settler), gets = { ancient_power(1), talents(1) } },
  each_hunter = {
    needs = at_nightfall(at_least(1, number_of(patron))),
    team_gets = { pick(1, patron, promote) },
  },
}
final_night { winner = the_beast }

ruling "Leva is the farmer who is printed on Vintervik. She counts as a settler, and if she dies she stays dead."
ruling "Bolgin makes her opening move from the Bog, once Leva has been placed."
ruling "Leva takes her step before the card's effect, as the settlers do in Shipwreck. The hunter need not be with her."
ruling "One hunter on Leva's location pays both grudges."
