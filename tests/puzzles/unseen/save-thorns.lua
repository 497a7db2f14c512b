-- solver: hunters
-- skill: saving a resource for a later turn (go round the swamp, and keep the health for the stone)
contract { game = "beast", title = "The Thirsty Stone", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Raaga")
always_play("hunter1", "Assar")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 22" { start_place { of = beast, is = any_place:at(22) } }
rule "Hunters start on 29" { start_place { of = hunter, is = any_place:at(29) } }

rule "A hunter who enters a swamp suffers 1 damage" { after = arrival { of = hunter, at = swamp }, gets = suffer(1) }

local offerings = counter "offerings"
action "Bleed on the stone" {
  who = hunter,
  when = standing_on(31),
  gets = at_the_price_of(suffer(2), offerings:up(1)),
}

setup { each_hunter = { starting_wounds(1), fetch_card "Dash" } }
hunters_win { offerings:reaches(1) }
beast_wins { dead(hunter) }
final_night { winner = beast, day = 1 }
