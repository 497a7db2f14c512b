contract { game = "beast", number = 64, title = "Hunter Decks", map = "Drenched Lands", kind = "solo", players = 1 }

require "beast.shared.mesmerised_bots"
require "beast.shared.solo_open_beast"
local decks = require "solo_hunter_decks"
local guarded = location_with(watchtower)
local moves = require "moves"
require "active"
require "cards"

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

local draft_cards = decks.draft { packs = { 1, 3, 2, 1 }, extra = 5 }

drop_step "Deal"
step "Draft" {
  text = "The Beast gets a random action card, keeps one of 3 and one of 2, and gets another at random. The 3 that it "
    .. "turned down and 5 more are shuffled, and 4 go into each hunter's deck, with its abilities and items",
  run = function() give(the_beast, draft_cards) end,
}

local nowhere, closest_town =
  any_place:except(any_place),
  any_place:that("is the closest settlement", function(it) return it == moves.closest_town() end)

step "Revive the hunters" { before = "Draft", run = decks.bring_back_the_dead }
rule "A dead hunter returns at dawn, on the settlement closest to the Beast, the westernmost on a tie" {
  return_place { of = hunter, is = function() return game.phase == "dawn" and closest_town or nowhere end },
}

local with_cards = hunter:that("has cards", function(it) return it.hand.size > 0 end)

action "Draw" {
  who = with_cards:called "hunter",
  gets = effect("play the top 2 cards of your deck, whatever their colours, costs and conditions", function(me, cause)
    for _ = 1, math.min(2, me.hand.size) do
      give(me, decks.play_top, cause)
    end
  end),
}

rule "Hunters play only off their decks, and pass once those are empty. They collect no grudges, and buy no upgrades" {
  forbid(play { by = hunter, card = any_card:except(decks.turned_up) }),
  forbid(reacting { by = hunter }),
  forbid(act { by = hunter, action = "Flee" }),
  forbid(act { by = with_cards, action = "Pass" }),
  forbid(purchase { by = hunter }),
}
rule "No items lie face up. One that a hunter gains is shuffled into its deck" { market_size { deck = "item", is = 0 } }
rule "The Beast cannot enter a location with a watchtower" { forbid(arrival { of = beast, at = guarded }) }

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
