-- solver: beast
-- skill: finding a hidden thing (Sniff names the den; walk there, and use the only dig)
contract { game = "beast", title = "The Stolen Cub", map = "Drenched Lands", players = 2 }
seating { seat "beast" { beast }, hunter_seat(1) }
always_play("beast", "Fangrir")
always_play("hunter1", "Krim")
drop_step "Deal"
drop_step "Draft"
drop_step "Opening moves"
rule "The Beast starts on 30" { start_place { of = beast, is = any_place:at(30) } }
rule "Hunters start on 22" { start_place { of = hunter, is = any_place:at(22) } }
rule "The hunter takes no turns" { forbid(turn_start { by = hunter }) }

rule "The Beast moves in the open" { forbid(secret_move { by = beast }) }

local dens = either(12, 27, 33, 40)
local hiding_place = secret "the cub's den"
local found = counter "cubs found"
card "Sniff" {
  of = "Fangrir",
  colour = "blue",
  gets = effect("learn which den holds the cub", function()
    announce("The cub is on {1}.", hiding_place:disclose(function(spot) return spot end))
  end),
}
action "Dig" {
  who = beast,
  when = standing_on(dens),
  once_a = "game",
  gets = effect("find the cub, if it is here", function(me)
    if hiding_place:disclose(function(spot) return spot == me.at end) then found:add(1) end
  end),
}

setup { each_hunter = hiding_place:choose(dens) }
beast_wins { found:reaches(1) }
final_night { winner = hunters, day = 1 }
