contract { game = "beast", number = 64, title = "Hunter Decks", map = "Drenched Lands", kind = "solo", players = 1 }

require "beast.shared.open_beast"

seating { seat "beast" { beast }, seat "hunters" { hunter, hunter, scripted = true } }

option "mode" { text = "how many items the hunters get", choices = { "easy", "standard", "hard" }, default = "standard" }

local ITEMS = { easy = random_items(1), standard = random_items(2), hard = random_items(3) }
local equip = effect(
  "gain 1 item in easy mode, 2 in standard and 3 in hard",
  function(me, cause) give(me, ITEMS[game.options.mode], cause) end
)

setup { beast = { grudges(2) }, each_hunter = { equip } }

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

local vintervik, other_town = settlement:at "Vintervik", settlement:except "Vintervik"

drop_step "Opening moves"
rule "The Beast makes no opening move. One hunter starts on Vintervik, and the other on another settlement at random" {
  start_place { of = hunter, is = function(it) return it.of == game.order[2] and vintervik or other_town end },
}

require "hunter_decks"
local moves = require "moves"

step "Revive the hunters" {
  before = "Draft",
  run = function()
    for _, it in ipairs(hunters:all()) do
      if it.dead then schedule("Return from the dead", it) end
    end
  end,
}
rule "A dead hunter returns at dawn, on the settlement closest to the Beast, the westernmost on a tie" {
  return_place { of = hunter, is = function() return game.phase == "dawn" and moves.closest_town() end },
}

rule "The Beast cannot enter a location with a watchtower" {
  forbid(arrival { of = beast, at = location_with(watchtower) }),
}

require "active"
require "cards"
require "beast.shared.mesmerised_hunters"

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { turn_one(noble, farmer) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { move_up_to(1), equip } },
}
second_night {
  beast = { needs = dead(1, settler:from "Vildmark"), gets = { ancient_power(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { ancient_power(1), equip } },
}
final_night { winner = hunters }

ruling "A hunter's deck counts as its hand: for when the Beast may pass, for the card that a kill steals, and for the Beast's Ensnare and Deceive."
ruling "Each hunter gets a night's reward. The Beast chooses which noble becomes a farmer."
ruling "Esmeria's True Instinct has no face-up item to answer."
