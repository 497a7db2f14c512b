-- solver: hunters
-- skill: bringing a piece to a place (get behind the Beast, and drive it into the cage with torches)
contract { game = "beast", title = "Driven by Fire", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Bolgin")
always_play("hunter1", "Iona")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 31" { start_place { of = beast, is = any_place:at(31) } }
rule "Hunters start on 2" { start_place { of = hunter, is = any_place:at(2) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

card "Torch" { deck = "item", colour = "red", copies = 2, gets = push(beast:adjacent()) }

setup { each_hunter = { gain_card "Torch", gain_card "Torch" } }
hunters_win { at(12, 1, beast) }
final_night { winner = beast, day = 1 }
