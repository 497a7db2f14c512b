-- Complete scripted opponents for a lone Beast, who track it by public clues. Requiring it adds their orders, draft,
-- traps and changed cards. The contract seats them: `seat "hunters" { hunter, hunter, scripted = true }`.

require "beast.shared.scripted_hunters.restless_beast"
local dealing = require "beast.shared.scripted_hunters.dealing"
local hunters_items = require "beast.shared.scripted_hunters.items"
local leads = require "beast.shared.scripted_hunters.leads"
local orders = require "beast.shared.scripted_hunters.orders"
require "beast.shared.scripted_hunters.choices"

orders.list {
  { orders.play("Hidden Passage", "Avarice"), when = leads.on_revealed_beast },
  { orders.play("Hunt", "Pursuit"), when = leads.on_the_only_one },
  { orders.play "Charge", when = leads.revealed_nearby },
  { orders.play("Adapt", "Hunter's Passage"), when = leads.near_a_settlement },
  { orders.play("Unearth", "Seer"), when = leads.at_most_steps(2) },
  { orders.move, when = leads.all_nearby },
  { orders.play("Bolster", "Dark Rituals"), when = orders.together },
  { orders.fight_summon, when = orders.summon_nearby },
  { orders.play("Track", "Prowl"), when = leads.one_nearby },
  { orders.play("Incite", "Command"), when = orders.in_one_zone },
  { orders.play("Dash", "Haste", "Rush") },
  { orders.move },
  { orders.play_anything },
}

dealing.draft { { draw = 4, give = 2 }, { draw = 3, give = 2 }, { draw = 2, give = 1 } }

drop_rule "A zone holds any number of traps"
rule "A zone holds one trap" { supply { of = "trap in one zone", is = 1 } }

card "Trapmaster" { gets = hunters_items.item_and_another_for_a_trap }
card "Abrupt Decay" { gets = hunters_items.clear_a_zone }

ruling "A lead one road away lies in that road's direction. A direction with no road gets no card."
ruling "A lead that is left with no card gets one for the first step of a shortest way."
ruling "Orders are read for the hunter whose turn it is, once for red and then anew for blue."
ruling "An order takes the first card that it names and that would have an effect. If it names none, chance picks."
ruling "Whether a card has an effect is judged before it is played, so a move that draws No Movement is spent."
ruling "A hunter with no card to play passes if it may, and otherwise flees with an action card."
ruling "Only hunters choose a random card for Animate, Ensnare, Dark Dealings and Dark Rituals."
ruling "Between their turns the first living hunter holds the shared cards."
ruling "Reactions cost what they say. A trap that the hunters cannot pay for waits in their hand."
ruling "A trap ignores habitats, but not zones: a reveal in another zone leaves it set."
ruling "Where a trap goes is a clue like any other, and can remove leads."
ruling "Traps have no habitat, so Abrupt Decay names none. Trap Launcher can be bought, but does nothing."
