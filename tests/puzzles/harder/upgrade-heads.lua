-- solver: beast
-- skill: buying the right upgrades at night (two more heads for Hydra, and not the stronger bite)
contract { game = "beast", title = "Three Lambs", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Raaga")
always_play("hunter1", "Krim")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 39" { start_place { of = beast, is = any_place:at(39) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "Nothing can be attacked on day 1" { forbid(attack), when = on_day(1) }

local lamb = piece "lamb" { like = sheep, glyph = "L" }

setup { board = { remove_every(animal), add(1, lamb, either(2, 30, 31)) }, beast = { grudges(5) } }
beast_wins { dead(3, lamb) }
final_night { winner = hunters, day = 2 }
