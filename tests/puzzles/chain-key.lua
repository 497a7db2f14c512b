-- solver: beast
-- skill: a prerequisite chain (take the key, which lets you open the cage)
contract { game = "beast", title = "The Key and the Cage", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Fangrir")
always_play("hunter1", "Helga")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 38" { start_place { of = beast, is = any_place:at(38) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

local keys = counter "keys"
local freed = counter "cubs freed"
action "Take the key" {
  who = beast,
  when = all_of(standing_on(39), condition("you have no key", function() return keys:value() == 0 end)),
  gets = effect("gain the key", function() keys:add(1) end),
}
action "Open the cage" {
  who = beast,
  when = all_of(standing_on(37), keys:reaches(1)),
  gets = effect("free the cub", function() freed:add(1) end),
}

setup { beast = { gain_card "Roam" } }
beast_wins { freed:reaches(1) }
final_night { winner = hunters, day = 1 }
