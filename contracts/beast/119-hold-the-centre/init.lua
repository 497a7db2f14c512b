contract {
  game = "beast",
  number = 119,
  title = "Hold the Centre",
  map = "Northern Expanse",
  kind = "rival beasts",
  players = { 2, 3, 4 },
}

local last_alive = require "beast.shared.last_alive"
local rivals = require "beast.shared.rivals"

seating { beast_seat(1), beast_seat(2) }
seating { beast_seat(1), beast_seat(2), beast_seat(3) }
seating { beast_seat(1), beast_seat(2), beast_seat(3), beast_seat(4) }
draft { players = 4, deal = 3 }

setup { each_beast = { random_talents(1), ancient_power(1) } }
step "Place the Beasts" {
  text = "the second to choose a Beast is placed first, and the last to choose may go first. There are no opening moves",
  run = function()
    for nth = 2, #game.order do
      schedule("Enter the map", game.order[nth])
    end
    schedule("Enter the map", game.order[1])
  end,
}
step "Opening moves" { run = function() give(game.order[#game.order], may(go_first)) end }

you_win { last_alive.is_you }

rule "Each Beast starts on a corner of the map" { start_place { of = beast, is = either(7, 14, 23, 30) } }
rule "There are 3 ancient powers, or 4 for 4 players" {
  supply { of = "ancient power", is = function() return math.max(3, game.players) end },
}
rule "Beasts are always revealed" { forbid(secret_move) }
rule "A Beast cannot enter another Beast's location" { forbid(arrival { of = beast, at = location_with(rival) }) }
rule "A Beast can attack nearby enemies" {
  plain_targets { by = beast, is = being:nearby():where(either(being:here(), enemy)) },
}
rule "On cards, “hunter” means any other Beast or its summon" { allow(counts_as_hunter { piece = enemy }) }
rule "A Beast gains a grudge for killing an enemy summon" { bounty { by = beast, victim = summons, is = 1 } }
rule "A Beast gains an ancient power for killing a Beast" {
  after = kill { by = beast, victim = beast },
  gets = { ancient_power(1) },
}
rule "A dead Beast is out of the game, with its summons" {
  after = death { of = beast },
  gets = { rivals.lose_everything },
}
rule "A talent that is taken is replaced at once" { after = gain { face_up = true }, gets = { refill "talent" } }

require "nights"

local steps_taken = tally("steps taken", move { by = you }, "steps")

first_night {
  each_beast = { needs = killed(3, sheep), gets = { grudges(1) } },
  { to = beast, needs = at_least(5, steps_taken), gets = { grudges(1) } },
  { to = beast, needs = at_nightfall(standing_on(settlement)), gets = { grudges(1) } },
}
second_night {
  each_beast = { needs = at_least(1, today(damage_taken(rival, you))), gets = { grudges(1), summon(1) } },
  { to = beast, needs = at_most(0, today(damage_taken(you))), gets = { grudges(1), summon(1) } },
}
every_night {
  each_beast = {
    needs = at_nightfall(standing_on(the_centre)),
    gets = { one_of(in_any_order(summon(1), ancient_power(1)), in_any_order(random_talents(1), grudges(2)), heal(2)) },
  },
}
no_final_night { text = "None, unless the option night_limit names one: play on until somebody wins.", bots_draw_on = 50 }

ruling "Our addition: the box has 3 ancient powers, so a fourth is added when 4 Beasts each start with one."
ruling "Four corners seat 2 to 4 players. The draft deals 6, 4 or 3 cards each, as 2, 3 or 4 Beasts are alive."
ruling "A Beast cannot even pass through another. With no movement cards, there is no No Movement."
ruling "Enemies stand in for hunters on cards, so summons can attack them too, on their own location."
ruling "A summon's kills count for night 1, but its damage not for night 2, which looks at day 2 alone."
ruling "The text does not say what a dead Beast leaves behind, so all of it goes."
ruling "A converted settler is swapped for an ordinary summon. If all are out, one is taken up first."
ruling "The talents that are shuffled are all that nobody holds, so the market is then laid out anew."
ruling "Rewards go by where a Beast stands when they are given. It is night 3 that repeats."
