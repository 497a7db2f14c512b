-- solver: beast
-- skill: bringing a piece to a place (Stampede carries the bear east, and the warhog pushes it north)
contract { game = "beast", title = "A Bear in the Market", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Hogbad")
always_play("hunter1", "Iona")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 45" { start_place { of = beast, is = any_place:at(45) } }
rule "Hunters start on 9" { start_place { of = hunter, is = any_place:at(9) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

setup { board = { remove_every(animal), add(1, bear, 40) }, beast = { place_summons(1, 38) } }
beast_wins { at("Vintervik", 1, bear) }
final_night { winner = hunters, day = 1 }
