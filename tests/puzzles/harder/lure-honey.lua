-- solver: hunters
-- skill: bringing a piece to a place (leave the bait so that the pit lies between it and the bear)
contract { game = "beast", title = "Honey and the Pit", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Raaga")
always_play("hunter1", "Helga")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 22" { start_place { of = beast, is = any_place:at(22) } }
rule "Hunters start on 16" { start_place { of = hunter, is = any_place:at(16) } }
rule "The Beast takes no turns" { forbid(turn_start { by = beast }) }

local honey = piece "honey pot" { glyph = "+" }
card "Honey" { of = "Helga", colour = "red", gets = add(1, honey, your_location) }
rule "Hunters cannot enter the pit on 30" { forbid(arrival { of = hunter, at = any_place:at(30) }) }
rule "After each turn, the bear takes 1 step towards honey that is 2 steps away in a straight line" {
  after = turn_end { by = hunter },
  run = function()
    local walker = bear:first()
    for _, exit in ipairs { "north", "east", "south", "west" } do
      local near = road_from(walker.at, exit)
      local far = near and road_from(near, exit)
      if far and pieces_on(far, honey)[1] then return send(walker, near) end
    end
  end,
}

setup { board = { remove_every(animal), add(1, bear, 31) } }
hunters_win { at(30, 1, bear) }
final_night { winner = beast, day = 1 }
