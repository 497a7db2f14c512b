contract { game = "beast", number = 33, title = "The Herding", map = "Drenched Lands", kind = "solo", players = 1 }

local decks = require "stdlib.decks"
local piles = require "beast.rules.piles"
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

rule "A Beast starts on the centre or in Vintervik, and moves in the open" {
  start_place { of = beast, is = either(the_centre, any_place:at "Vintervik") },
  forbid(secret_move),
}

rule "A Beast can attack the settlers, but not its own summons" {
  allow(attack { by = beast, target = settler }),
}
rule "Our addition: the farmer never becomes a noble" { forbid(change { of = farmer }) }

local take_the_discards = effect(
  "take every discarded action card",
  function(me) decks.move_all(piles.discards "action", me.hand) end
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

first_night {
  beast = { needs = at(settlement, 2, sheep), gets = { summon(1), talents(1) } },
  each_hunter = { needs = at(settlement, 2, sheep), gets = { transform(your_location), items(1) } },
}
second_night {
  beast = {
    needs = all_of(at(settlement, 3, sheep), at(settlement, 1, boar)),
    gets = { summon(1), grudges(1), talents(1), move_up_to(2) },
  },
  each_hunter = { needs = at(settlement, 5, sheep), gets = { may(build_watchtower), move_up_to(2) } },
}
final_night { winner = player }

ruling "A Beast makes its opening move, in the open since nobody seeks it. A hunter starts in any settlement."
ruling "The farmer earns the hunters' rewards, but has no starting wounds or goods, and does not heal at night. Nobles take no turns."
ruling "Rewards count the animals in all settlements together. The hunters who must not die are you and the farmer."
