-- solver: hunters
-- skill: two hunters splitting up (one holds the winch, while the other goes through the gate)
contract { game = "beast", title = "The Winch and the Gate", map = "Drenched Lands", players = 3 }
seating { seat "beast" { beast }, hunter_seat(1), hunter_seat(2) }
always_play("beast", "Mara")
always_play("hunter1", "Assar")
always_play("hunter2", "Krim")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 22" { start_place { of = beast, is = any_place:at(22) } }
rule "Hunters start on 30" { start_place { of = hunter, is = any_place:at(30) } }

rule "Nobody can enter 33 unless a hunter holds the winch on 28" {
  forbid(arrival { at = any_place:at(33) }),
  unless = at(28, 1, hunter),
}

hunters_win { at(33, 1, hunter) }
final_night { winner = beast, day = 1 }
