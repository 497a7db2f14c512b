-- solver: hunters
-- skill: cards in the right order (Hunt and heal first, and only then Dark Rituals)
contract { game = "beast", title = "Blood for a Second Blow", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Esmeria")
always_play("hunter1", "Varja")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 31" { start_place { of = beast, is = any_place:at(31) } }
rule "Hunters start on 29" { start_place { of = hunter, is = any_place:at(29) } }

setup {
  beast = { starting_wounds(2), discard_hand },
  each_hunter = { starting_wounds(2), fetch_card "Dark Rituals", gain_card "Hunter's Bell" },
}
hunters_win { dead(the_beast) }
beast_wins { dead(hunter) }
final_night { winner = beast, day = 1 }
