-- solver: beast
-- skill: saving a resource for a later turn (the warhog helps with the boar; keep the power for the farmer)
contract { game = "beast", title = "One Great Blow", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Hogbad")
always_play("hunter1", "Helga")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 32" { start_place { of = beast, is = any_place:at(32) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

setup {
  board = { remove_every(animal), add(1, boar, 32) },
  beast = { ancient_power(1), gain_card "Rage", place_summons(1, 32) },
}
beast_wins { all_of(dead(boar), dead(farmer)) }
final_night { winner = hunters, day = 1 }
