contract { game = "beast", number = 38, title = "Mara's Heart", map = "Drenched Lands", beast = "Mara" }

local lair = require "lair"
local passage = require "passage"
local veteran = require "veteran"
require "farmers"
require "abilities"

setup {
  board = {
    remove_every(settler),
    add(3, farmer, "Vintervik"),
    add(3, farmer, "Tiveden"),
    add(1, farmer, "Ghastvik Fjord"),
    add(1, veteran, 22),
    turn_every(bear:at(lair.place), lair.heart),
  },
  beast = { place_summons(1, caves), grudges(2), free_upgrade(2), gain_card "Insidious Growth" },
  each_hunter = { grudges(2), gain_card "Flare" },
}

rule "Mara's 2 free upgrades at setup are among those that cost 1" {
  forbid(purchase),
  when = function(it) return game.phase == "setup" and printed_cost(it.upgrade) ~= 1 end,
}

local with_a_hunter = location_with(hunter)

rule "The hunters start in different settlements" { start_place { of = hunter, is = settlement:except(with_a_hunter) } }

beast_wins { dead(4, farmer) }
hunters_win { dead(the_beast), dead(lair.heart) }

first_night {
  each_hunter = {
    gets = { grudges(1) },
    team_gets = { transform_up_to(2, with_a_hunter:called("location with a hunter", "locations with a hunter")) },
  },
}
second_night { each_hunter = { needs = passage.is_open, gets = { items(1), grudges(2) } } }
final_night { winner = the_beast }

ruling "No map is printed. The towns and the zone that the text names are those of the Drenched Lands."
ruling "The card names are retranslated: “Hidden Growth” is Insidious Growth, “Flash” is Flare, “Shadow Walk” is Shadow Step and “Secret Skills” is Obscure Talent."
ruling "Each hunter gets the 2 grudges and a Flare. The first banshee goes on any cave. Mara picks her 2 upgrades, and one that acts once acts at setup."
ruling "Night 1 prints no condition, so the hunters always earn it, and no reward for the Beast, who gets none. The 2 locations are for the team."
ruling "Night 2's “special rules” are the passage, which does not wait for the night."
ruling "Night 2 names a dead farmer or an empty Tiveden for the Beast, but its reward is blank, so it gets none."
