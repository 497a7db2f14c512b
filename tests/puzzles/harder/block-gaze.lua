-- solver: beast
-- skill: blocking the other side's imminent win (petrify the hunter, to gain a second turn)
contract { game = "beast", title = "The Alarm Bell", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Raaga")
always_play("hunter1", "Varja")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 37" { start_place { of = beast, is = any_place:at(37) } }
rule "Hunters start on 1" { start_place { of = hunter, is = any_place:at(1) } }

local alarms = counter "alarms"
rule "The hunter rings the alarm at the end of her turn" { after = turn_end { by = hunter }, gets = alarms:up(1) }

local ram = piece "Ram" { like = sheep, glyph = "R" }

setup { board = { remove_every(animal), add(1, ram, 31) }, beast = { place_summons(1, 2) } }
beast_wins { dead(ram) }
hunters_win { alarms:reaches(1) }
final_night { winner = hunters, day = 1 }
