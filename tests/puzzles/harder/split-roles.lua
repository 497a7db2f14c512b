-- solver: hunters
-- skill: two hunters splitting up (the archer takes the polyp on the island, and the other takes the rest)
contract { game = "beast", title = "Two Nests", map = "Drenched Lands", players = 3 }
seating { seat "beast" { beast }, hunter_seat(1), hunter_seat(2) }
always_play("beast", "Bolgin")
always_play("hunter1", "Grimgeir")
always_play("hunter2", "Iona")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 22" { start_place { of = beast, is = any_place:at(22) } }
rule "Hunters start on 30" { start_place { of = hunter, is = any_place:at(30) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

rule "Hunters cannot enter the island on 40" { forbid(arrival { of = hunter, at = any_place:at(40) }) }

setup { beast = { place_summons(1, 40), place_summons(1, 35) } }
hunters_win { killed(2, polyp) }
final_night { winner = beast, day = 1 }
