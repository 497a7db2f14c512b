contract { game = "beast", number = 15, title = "Escort Leva", map = "Drenched Lands", beast = "Bolgin" }

local escorting = require "beast.shared.escorting"

location "Vintervik" { name = "Bolgin's Bog" }

local farmer_leva = piece "Leva the Farmer" { like = farmer, icon = "sickle" }
local noble_leva = piece "Leva the Avenger" { like = noble, icon = "swordwoman" }
local leva = either(farmer_leva, noble_leva):called("Leva", "Leva")
local bog = named "Bolgin's Bog"
local refuge = either("Ghastvik Fjord", "Tiveden")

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

local can_pay = at_least(2, grudges_held)
local patron = hunter:at(location_with(farmer_leva)):where(can_pay):called "hunter beside Leva with 2 grudges"
local promote = for_grudges(2, turn_one(farmer_leva, noble_leva):called "make Leva a noble")

first_night {
  beast = {
    needs = either(killed(4, sheep), all_of(killed(2, sheep), killed(1, boar))),
    gets = { grudges(1), summon(1) },
  },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = killed(1, settler), gets = { ancient_power(1), talents(1) } },
  each_hunter = { needs = at_nightfall(at_least(1, number_of(patron))), team_gets = { pick(1, patron, promote) } },
}
final_night { winner = the_beast }

ruling "Leva is the farmer who is printed on Vintervik. She counts as a settler, and if she dies she stays dead."
ruling "Bolgin makes her opening move from the Bog, once Leva has been placed."
ruling "Leva takes her step before the card's effect, as the settlers do in Shipwreck. The hunter need not be with her."
ruling "One hunter on Leva's location pays both grudges."
