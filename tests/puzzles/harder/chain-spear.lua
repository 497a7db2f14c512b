-- solver: hunters
-- skill: a prerequisite chain (fetch the silver, forge the spear in a town, and throw it)
contract { game = "beast", title = "The Silver Spear", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Hogbad")
always_play("hunter1", "Krim")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 3" { start_place { of = beast, is = any_place:at(3) } }
rule "Hunters start on 38" { start_place { of = hunter, is = any_place:at(38) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

local nugget = piece "nugget" { glyph = "+" }
local silver = counter "silver"
rule "A hunter who comes to the nugget takes it, and gains 1 silver" {
  after = arrival { of = hunter, at = location_with(nugget) },
  gets = { remove_every(nugget), silver:up(1) },
}
card "Silver Spear" { deck = "ability", colour = "red", gets = hurt_one(5, beast:nearby()) }
action "Forge the spear" {
  who = hunter,
  when = all_of(standing_on(town), silver:reaches(1)),
  gets = { silver:down(1), gain_ability "Silver Spear" },
}

setup { board = add(1, nugget, 29), each_hunter = { gain_card "Hunter's Bell" } }
hunters_win { dead(the_beast) }
final_night { winner = beast, day = 1 }
