-- One way to win, for the bots: take few turns far from the settlers, and on the last day harden beside one.

local final_verdict = require "beast.shared.final_verdict"
local words = require "words"

local player, is_last_day = words.player, final_verdict.is_last_day
local is_early, with_a_settler = opposite(is_last_day), there_is(settler:here())
local is_time = all_of(is_last_day, with_a_settler, at_most(1, cards_held))
local outside, close_by = settler:except(settler:at(settlement)), settler:at(within(2, you))
local HARDENING = "Shiganshina Hardening"

hint "The enemies act after each turn" { by = player, picks = "end", worth = -20 }
hint "They do not once the day is over" { by = player, picks = "Pass", when = is_early, worth = 30 }
hint "They hunt only the settlers outside" { by = player, wants = there_is_no(outside), worth = 40 }
hint "They stray into a settlement near you" { by = player, wants = there_is_no(close_by), when = is_early, worth = 30 }
hint "The dead get no reward" { by = player, wants = at_most(0, deaths(player)), worth = 100 }
hint "The last watchtower belongs with a settler" { by = player, wants = with_a_settler, when = is_last_day, worth = 60 }
hint "It must be built before the day ends" { by = player, picks = "Pass", when = is_last_day, worth = -50 }
hint "Each card in the hand lets the enemies at it" { by = player, picks = HARDENING, worth = -100 }
hint "With hardly any, it may stand" { by = player, picks = HARDENING, when = is_time, worth = 200 }
