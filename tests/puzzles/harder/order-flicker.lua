-- solver: beast
-- skill: two cards in the right order within a turn (the banshees kill, and then Flicker goes far)
contract { game = "beast", title = "Before the Cock Crows", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Mara")
always_play("hunter1", "Varja")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 29" { start_place { of = beast, is = any_place:at(29) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }

local crows = counter "crows"
rule "The cock crows when the Beast's turn ends" { after = turn_end { by = beast }, gets = crows:up(1) }

setup { beast = { grudges(1), gain_card "Strange Summons", place_summons(1, 39), place_summons(1, 45) } }
beast_wins { at("Tiveden", 1, beast) }
hunters_win { crows:reaches(1) }
final_night { winner = hunters, day = 1 }
