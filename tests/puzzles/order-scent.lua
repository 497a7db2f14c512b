-- solver: beast
-- skill: two cards in the right order within a turn (the boost, then the attack)
contract { game = "beast", title = "Blood Scent", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Fangrir")
always_play("hunter1", "Helga")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 31" { start_place { of = beast, is = any_place:at(31) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

local keen = mark "keen"
card "Blood Scent" {
  deck = "talent",
  colour = "blue",
  gets = effect("your attacks deal 2 more damage this turn", function(me) keen:set(me, true) end),
}
rule "A keen Beast deals 2 more damage" { attack_damage { by = keen.pieces, plus = 2 } }
rule "The scent fades when the turn ends" {
  after = turn_end { by = beast },
  run = function(it) keen:set(it.by, false) end,
}

setup { beast = { gain_card "Blood Scent" } }
beast_wins { dead(1, noble) }
final_night { winner = hunters, day = 1 }
