-- solver: hunters
-- skill: finding a hidden Beast (it ran straight; the farmers' trails, or their lack, show which way)
contract { game = "beast", title = "What the Farmers Saw", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Hogbad")
always_play("hunter1", "Assar")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 30" { start_place { of = beast, is = any_place:at(30) } }
rule "Hunters start on 38" { start_place { of = hunter, is = any_place:at(38) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

setup {
  board = { remove_every(either(animal, settler)), add(1, farmer, either(2, 29, 31)) },
  beast = { starting_wounds(4), must(move_straight(2)) },
  each_hunter = { fetch_card "Dash", fetch_card "Rush" },
}
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 1 }
