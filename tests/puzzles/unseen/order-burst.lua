-- solver: beast
-- skill: two cards in the right order within a turn (the burst makes the swamp that Engorge needs)
contract { game = "beast", title = "Mud in the Streets", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Bolgin")
always_play("hunter1", "Assar")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 27" { start_place { of = beast, is = any_place:at(27) } }
rule "Hunters start on 9" { start_place { of = hunter, is = any_place:at(9) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "Settlers heal fully after each turn" { after = turn_end, gets = each(settler, heal_fully) }
rule "Settlers cannot be moved" { forbid(arrival { of = settler }) }

setup { beast = { place_summons(1, 2) } }
beast_wins { dead(farmer) }
final_night { winner = hunters, day = 1 }
