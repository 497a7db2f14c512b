-- solver: hunters
-- skill: blocking the other side's imminent win (kill the howling wolf first, and then the Beast)
contract { game = "beast", title = "Silence the Wolf", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Fangrir")
always_play("hunter1", "Helga")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 36" { start_place { of = beast, is = any_place:at(36) } }
rule "Hunters start on 38" { start_place { of = hunter, is = any_place:at(38) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

local howls = counter "howls"
rule "After each turn, a living wolf howls" {
  after = turn_end,
  when = at_least(1, number_of(wolf)),
  run = function() howls:add(1) end,
}

setup {
  beast = { starting_wounds(2), place_summons(1, 39) },
  each_hunter = {
    grudges(3),
    gain_card "Wolfsbane",
    gain_card "Wolfsbane",
    gain_card "Hunter's Bell",
    gain_card "Hunter's Bell",
    gain_card "Aurora's Passage",
  },
}
beast_wins { howls:reaches(2) }
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 1 }
