contract { game = "beast", number = 5, title = "Infected Animals", map = "Northern Expanse", players = { 2, 3, 4 } }

local ground = require "beast.shared.ground_icons"

-- It counts as a summon, though no Beast owns it, so that the hunters' cards can hit it.
local infected = piece "infected animal" { like = bear, counts_as = summons, glyph = "i", icon = "virus" }

local carriers = summons:called("infected animal or summon", "infected animals or summons")
local free_den = ground.printed_with(bear):except(location_with(infected))
local infect = add_one(infected, free_den:called "free bear location")

setup {
  board = { remove_every(bear) },
  beast = { grudges(3), infect, per(number_of(hunters:called "hunter"), infect) },
}

hunters_win { dead(the_beast) }
hunters_win { there_is_no(carriers), checked = death }

rule "Hunters attack infected animals as they do summons" { allow(attack { by = hunter, target = infected }) }
rule "Infected animals do not heal at night" { forbid(night_healing { of = infected }) }

local has_spare_summon = at_least(1, summons_left):called "a summon is unused"

rule "When an infected animal dies, the Beast places an unused summon within 2 steps of itself" {
  after = death { of = infected },
  to = the_beast,
  gets = { only_if(has_spare_summon, place_summons(1, within(2, you))) },
}

local spread = in_any_order(lead_every(infected, 1), order_every(your_summons, activate))

rule "Summoning places nothing: each infected animal may move 1, and each summon may act" {
  instead_of = summon,
  gets = { may(spread):titled "Summon" },
}

first_night {
  beast = { needs = at_most(0, damage_taken(the_beast)), gets = { move_up_to(1), grudges(1) } },
  each_hunter = { needs = killed(1, carriers), gets = { grudges(1), random_items(1) } },
}
second_night {
  beast = { needs = killed(1, settler), gets = { heal(2), random_talents(2) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { move_up_to(1), random_items(1) } },
}
third_night {
  beast = { needs = killed(1, hunter), gets = { add_one(infected, within(2, you)) } },
  each_hunter = { needs = at_nightfall(at_most(1, number_of(carriers))), gets = { grudges(3), random_items(1) } },
}
final_night { winner = the_beast }

ruling "An infected animal is otherwise a bear: it has 3 health, never attacks, and is prey to the Beast's side."
ruling "The text gives no distance for moving them, so it is 1 step. A free movement is 1 step too."
ruling "The new summon may go on any habitat, and appears before the hunters' ending is judged."
ruling "Feed, Infestation and Amass still make summons, since they do not use the summon symbol."
