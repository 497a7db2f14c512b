-- solver: beast
-- skill: a Beast and its summons splitting up (one on each of three stones at the same time)
contract { game = "beast", title = "Three Standing Stones", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Fangrir")
always_play("hunter1", "Krim")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 40" { start_place { of = beast, is = any_place:at(40) } }
rule "Hunters start on 9" { start_place { of = hunter, is = any_place:at(9) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }

local pack = either(beast, wolf)

setup { beast = { gain_card "Roam", place_summons(2, 40) } }
beast_wins { all_of(at(25, 1, pack), at(29, 1, pack), at(42, 1, pack)) }
final_night { winner = hunters, day = 1 }
