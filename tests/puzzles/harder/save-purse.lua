-- solver: beast
-- skill: saving a resource for a later day (buy nothing at night, and keep three grudges for the witch)
contract { game = "beast", title = "The Witch's Price", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Bolgin")
always_play("hunter1", "Grimgeir")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 20" { start_place { of = beast, is = any_place:at(20) } }
rule "Hunters start on 9" { start_place { of = hunter, is = any_place:at(9) } }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }
local cures = counter "cures"
action "Pay the witch" { who = beast, when = standing_on(30), costs = 3, gets = cures:up(1) }

setup { board = remove_every(either(animal, settler)), beast = { grudges(3) } }
beast_wins { cures:reaches(1) }
final_night { winner = hunters, day = 2 }
