-- solver: hunters
-- skill: buying the right upgrade at night (Ballista: only an arrow reaches the Beast)
contract { game = "beast", title = "The Barred Town", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Hogbad")
always_play("hunter1", "Iona")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 35" { start_place { of = beast, is = any_place:at(35) } }
rule "Hunters start on 40" { start_place { of = hunter, is = any_place:at(40) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

rule "Hunters cannot enter Tiveden" { forbid(arrival { of = hunter, at = named "Tiveden" }) }

setup { beast = { starting_wounds(4) }, each_hunter = { grudges(3) } }
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 2 }
