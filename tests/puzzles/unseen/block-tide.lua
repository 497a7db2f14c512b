-- solver: hunters
-- skill: blocking the other side's imminent win (enter the farmer's zone, and order him onto dry land)
contract { game = "beast", title = "Spring Tide", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Esmeria")
always_play("hunter1", "Varja")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 32" { start_place { of = beast, is = any_place:at(32) } }
rule "Hunters start on 28" { start_place { of = hunter, is = any_place:at(28) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

rule "After each turn, every settler on a swamp drowns" {
  after = turn_end { by = hunter },
  gets = slay_every(settler:at(swamp)),
}

setup {
  board = { remove_every(settler), add(1, farmer, 37) },
  beast = { starting_wounds(3) },
  each_hunter = { fetch_card "Rush" },
}
beast_wins { dead(farmer) }
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 1 }
