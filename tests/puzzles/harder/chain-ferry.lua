-- solver: beast
-- skill: a prerequisite chain (a kill pays the fare, and the ferry brings the far shore in reach)
contract { game = "beast", title = "The Ferryman's Fare", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Esmeria")
always_play("hunter1", "Assar")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 38" { start_place { of = beast, is = any_place:at(38) } }
rule "Hunters start on 9" { start_place { of = hunter, is = any_place:at(9) } }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }
action "Take the ferry" { who = beast, when = standing_on(30), costs = 1, gets = jump_to(24) }

setup { board = { remove_every(either(animal, settler)), add(1, sheep, 29) } }
beast_wins { there_is(caves:at(23)):called "location 23 is caves" }
final_night { winner = hunters, day = 1 }
