contract { game = "beast", number = 88, title = "One Against Three", map = "Drenched Lands", kind = "solo", players = 1 }

local scripted_beasts = require "beast.shared.scripted_beasts"
local solo_cards = require "beast.shared.solo_cards"

seating { seat "beasts" { beast, beast, beast, scripted = true }, seat "hunter" { hunter, team = "hunters" } }

setup { each_hunter = { grudges(1) } }

local free_settlement = settlement:except(location_with(beast))

drop_step "Opening moves"
rule "A random Beast starts in each settlement, and the hunter on the centre" {
  start_place { of = beast, is = free_settlement },
  start_place { of = hunter, is = the_centre },
}

drop_step "Deal"
drop_step "Draft"
rule "There is no draft: at dawn the hunter draws 6 action cards" {
  before = dawn,
  to = hunter,
  gets = solo_cards.draw { cards = 6 },
}

drop_rule "Only a player with the fewest action cards may pass"
local can_play = solo_cards.can_play(any_card:except(reaction_card))

rule "The hunter cannot pass while a card can be played" { forbid(act { action = "Pass" }), when = can_play }
rule "With no card to play, the hunter must pass" { forbid(act { action = "Flee" }), unless = can_play }
rule "That pass ends the day" { after = act { action = "Pass" }, run = function() game.passes = #game.order end }
-- The Beasts' turns are replaced, so the base counts them as passes.
rule "A turn that the hunter loses does not end the day" {
  before = turn_start { by = hunter },
  run = function() game.passes = 0 end,
}

scripted_beasts.show_next_cards()

require "beasts"
require "hunter"

beast_wins { dead(hunter) }
hunters_win { there_is_no(summons), checked = death { of = summons } }

local drew_blood = dealt(1, hunter)
local bounties = { needs = killed(1, summons), gets = per(today(kills(summons)), grudges(1)) }

first_night { each_beast = { needs = drew_blood, gets = scripted_beasts.random_upgrade {} }, each_hunter = bounties }
second_night { each_beast = { needs = drew_blood, gets = ancient_power(1) }, each_hunter = bounties }
final_night { winner = scripted_beasts.beasts }

ruling "The icon that is lost from the setup is 1 grudge. Every day brings 6 new action cards."
ruling "The bare wound at night means that the hunter has been damaged, and the bare summon that one was killed. A night pays for that day's kills. An “update” is an upgrade."
