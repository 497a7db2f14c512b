-- solver: hunters
-- skill: finding a hidden Beast (a tower on its marker shows the trail; follow it, and strike twice)
contract { game = "beast", title = "The View from Above", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Mara")
always_play("hunter1", "Grimgeir")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 30" { start_place { of = beast, is = any_place:at(30) } }
rule "Hunters start on 28" { start_place { of = hunter, is = any_place:at(28) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

setup {
  beast = { starting_wounds(2), must(move(1)) },
  each_hunter = { grudges(1), fetch_card "Haste", gain_card "Wolfsbane" },
}
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 1 }
