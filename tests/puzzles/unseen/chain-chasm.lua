-- solver: beast
-- skill: a prerequisite chain (a kill makes a banshee, which crosses first, and Mara jumps to it)
contract { game = "beast", title = "Across the Chasm", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Mara")
always_play("hunter1", "Grimgeir")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 38" { start_place { of = beast, is = any_place:at(38) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }
rule "The Beast cannot walk onto 31" { forbid(arrival { of = beast, at = any_place:at(31), walked = true }) }

setup { board = { remove_every(animal), add(1, sheep, 29) }, beast = { gain_card "Roam" } }
beast_wins { at(31, 1, beast) }
final_night { winner = hunters, day = 1 }
