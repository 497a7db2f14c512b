contract {
  game = "beast",
  number = 72,
  title = "Hogbad at Bay",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
  beast = { "Hogbad", "Fangrir" },
}

local refitting = require "beast.shared.refitting"

local hogbad, fangrir = named "Hogbad", named "Fangrir"

seating { beast_seat(1), beast_seat(2) }
refitting.hand_out { "Hogbad", "Fangrir" }
draft { deal = 4 }

local far = any_place:except(within(2, hogbad)):called "location that is 3 or more steps from Hogbad"
local den = far:where(within(2, you)):called "location within 2 steps of her and 3 or more from Hogbad"

setup {
  board = {
    refitting.box_cards { "Dash", "Intuition", "Abrupt Decay" },
    effect("Hogbad goes first", function() give(hogbad:anywhere(), go_first) end),
  },
  { to = hogbad, gets = { grudges(1), starting_wounds(3), place_summons(2, any_place) } },
  { to = fangrir, gets = { grudges(1), place_summons(2, den), unlock "Kin's Pursuit" } },
}

-- Each gets its goods as it enters the map, so Hogbad's summons are placed before Fangrir chooses where to start.
drop_step "Hand out the starting goods"
drop_step "Opening moves"

you_win { dead(rival) }

rule "Fangrir starts after Hogbad, 3 or more steps from him. Neither has an opening move" {
  start_place { of = fangrir, is = far },
  after = arrival { of = beast, from = false },
  gets = take_starting_goods,
}
rule "Fangrir is always revealed" { forbid(secret_move { by = fangrir }) }
rule "Fangrir and her wolves uncover Hogbad's trails" { allow(finding_trails { by = either(fangrir, wolf) }) }
rule "Hogbad cannot lay No Movement beside Fangrir, as beside any hunter" {
  no_standing { by = hogbad, is = location_with(either(fangrir, settler)) },
}
rule "On cards, “hunter” means the other Beast" { allow(counts_as_hunter { piece = rival }) }
rule "Hogbad is revealed whenever he and Fangrir are on one location" {
  after = { hidden_step, arrival { of = fangrir } },
  run = function()
    local quarry, pursuer = hogbad:hidden():first(), fangrir:first()
    if quarry and pursuer and disclose(quarry, function(spot) return spot == pursuer.at end) then
      give(quarry, reveal())
    end
  end,
}

local devour = effect("devour a warhog to heal 1", function(me)
  remove_from_game(ask(me, "Devour which warhog?", your_summons))
  give(me, heal(1))
end)

rule "At the end of each night, Hogbad may devour one of his warhogs to heal 1" {
  after = night_end,
  to = hogbad,
  gets = only_if(all_of(at_least(1, wounds), there_is(warhog)), may(devour)),
}

first_night {
  { to = hogbad, needs = at_most(3, wounds), gets = { grudges(2) } },
  { to = fangrir, needs = killed(1, warhog), gets = { per(kills(warhog), grudges(1)) } },
}
second_night {
  { to = hogbad, needs = killed(1, wolf), gets = { per(kills(wolf), summon(1)) } },
  { to = fangrir, needs = dealt(1, hogbad), gets = { ancient_power(1) } },
}
final_night { winner = nobody }

ruling "The hunters' column is Fangrir's. Hogbad starts on the centre with 2 health left, and “maintains” 3 wounds with no more than 3."
ruling "Fangrir is placed as a hunter is, so she has no opening move either. The “ability” Dash is the action card."
ruling "As each Beast is the other's “hunter”, summons can attack it too. Settlers still uncover trails."
ruling "Hogbad is revealed even if he only passes Fangrir, and hides again with his next step. He can devour a warhog anywhere."
