-- solver: hunters
-- skill: blocking the other side's imminent win (build a tower in the bear's way, and then travel)
contract { game = "beast", title = "The Bear at the Gate", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Mara")
always_play("hunter1", "Grimgeir")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 22" { start_place { of = beast, is = any_place:at(22) } }
rule "Hunters start on 36" { start_place { of = hunter, is = any_place:at(36) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

rule "After each turn, the bear walks 1 step east" {
  after = turn_end { by = hunter },
  run = function()
    local walker = bear:first()
    local ahead = road_from(walker.at, "east")
    if ahead then send(walker, ahead) end
  end,
}
rule "The bear cannot enter a location with a watchtower" {
  forbid(arrival { of = bear, at = location_with(watchtower) }),
}

setup {
  board = { remove_every(animal), add(1, bear, 30) },
  each_hunter = { fetch_card "Dash", gain_card "Hunter's Bell" },
}
beast_wins { at("Tiveden", 1, bear) }
hunters_win { at(27, 1, hunter) }
final_night { winner = beast, day = 1 }
