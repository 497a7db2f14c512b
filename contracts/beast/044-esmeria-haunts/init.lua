contract {
  game = "beast",
  number = 44,
  title = "Esmeria Haunts",
  map = "Northern Expanse",
  kind = "solo",
  players = 1,
  beast = "Esmeria",
}

local automata = require "beast.shared.automata"
local solo_cards = require "beast.shared.solo_cards"
local unplayed_side = require "beast.shared.unplayed_side"

seating { seat "beast" { beast } }
local settlers = unplayed_side.side "settlers"

setup {
  board = { remove_every(bear:at(30)), add(1, watchtower, "Queenstown") },
  beast = { grudges(1), random_talents(1) },
}

drop_step "Opening moves"
rule "Esmeria starts on 30, and is always revealed" {
  start_place { of = beast, is = 30 },
  forbid(secret_move),
}

drop_step "Deal"
drop_step "Draft"
rule "The draft: four times, you see 3 action cards, keep one and discard the rest. The other 4 are unused" {
  before = dawn,
  to = beast,
  gets = solo_cards.keep_one_each { piles = { 3, 3, 3, 3 }, discard_rest = true },
}
rule "You may pass only when you can play no card. That ends the day" {
  forbid(act { action = "Pass" }),
  when = solo_cards.can_play(any_card:except(reaction_card)),
}

local guarded = settlement:at(location_with(watchtower))

rule "Nothing can be attacked in a settlement that has a watchtower" { forbid(attack { at = guarded }) }
rule "Cards that speak of hunters mean settlers" { allow(counts_as_hunter { piece = settler }) }

local fear = require "fear"
require "skills"

local haunted = fear.haunted

beast_wins {
  all_of(
    at_least(2, number_of(farmer:where(haunted):called "haunted farmer")),
    at_least(2, number_of(noble:where(haunted):called "haunted noble"))
  ),
}
settlers.wins { dead(the_beast) }

local TOWNS = { north = "Vintervik", east = "Tiveden", south = "Lovar's Harbour", west = "Ghastvik Fjord" }

local raise_tower = effect("a movement card picks a settlement, which gets a watchtower", function(me, cause)
  local name
  repeat
    name = TOWNS[automata.draw_card(me)]
  until name
  give(me, add(1, watchtower, name), cause)
end)

local lovars_noble = number_of(
  haunted:from("Lovar's Harbour"):called("haunted noble of Lovar's Harbour", "haunted noble of Lovar's Harbour")
)

first_night { beast = { needs = at_least(1, number_of(haunted)), gets = { ancient_power(1), grudges(1) } } }
settlers.reward(1, { needs = there_is_no(haunted), gets = raise_tower })
second_night { beast = { needs = at_least(1, lovars_noble), gets = in_any_order(summon(1), move(2)) } }
settlers.reward(2, { needs = at_most(0, lovars_noble), gets = fear.send_one_home })
final_night { winner = settlers.as_winner }

ruling "Esmeria has no opening move. A transformed settlement is no longer one, so its watchtower guards nothing."
ruling "Night 1's directions are the map's: north is Vintervik, east Tiveden, south Lovar's Harbour and west Ghastvik Fjord. No Movement is drawn again."
ruling "The settler who goes home on night 2 is a random haunted one, or with none haunted a random one who has strayed."
