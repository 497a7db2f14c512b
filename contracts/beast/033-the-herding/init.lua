contract { game = "beast", number = 33, title = "The Herding", map = "Drenched Lands", kind = "solo", players = 1 }

local solo_cards = require "beast.shared.solo_cards"
local unplayed_side = require "beast.shared.unplayed_side"

seating { seat "player" { beast } }
require "cast"
local wilds = unplayed_side.side "wilds"

local player = figure:except(farmer):called("you", "you")

setup {
  beast = { starting_wounds(2), grudges(3), random_talents(2), buy_upgrade(1) },
  each_hunter = { starting_wounds(1), grudges(1), random_items(2) },
}

rule "A Beast starts on the centre or in Vintervik" {
  start_place { of = beast, is = either(the_centre, "Vintervik") },
}

rule "A Beast can attack the settlers" {
  allow(attack { by = beast, target = settler }),
}

local take_the_discards = effect(
  "take every discarded action card",
  function(me) move_cards("action discards", me.hand) end
)

drop_step "Deal"
drop_step "Draft"
rule "The draft: four times, you see 3 action cards, keep one and set two aside for the farmer" {
  before = dawn,
  to = player,
  gets = {
    solo_cards.keep_one_each { piles = { 3, 3, 3, 3 }, discard_rest = true },
    each(farmer, take_the_discards),
  },
}

require "herding"
require "herders"
require "score"

wilds.wins { dead(figure:called "player or farmer") }

require "nights"
final_night { winner = player }

ruling "The starting wounds and goods are the player's alone. Nobles take no turns."
ruling "The hunters who must not die are you and the farmer."
