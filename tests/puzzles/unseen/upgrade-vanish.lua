-- solver: beast
-- skill: buying the right upgrade (Evolve buys Vanish, which jumps to the centre, beside the lamb)
contract { game = "beast", title = "The Short Way Home", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Mara")
always_play("hunter1", "Iona")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 7" { start_place { of = beast, is = any_place:at(7) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }

local lamb = piece "Lamb" { like = sheep, glyph = "L" }

setup { board = { remove_every(animal), add(1, lamb, 15) }, beast = { grudges(1), gain_card "Evolve" } }
beast_wins { dead(lamb) }
final_night { winner = hunters, day = 1 }
