-- The goals, and what the last night brings in each mode.

local contest = require "team_contest"
local revolt = require "animal_revolt"

local DAYS = 4
local eaten = kills(sheep)

-- Players who are together eat on to the end, for the high score.
local goal = contest.only_while(function()
  local mode = game.options.mode
  return mode == "race" or mode == "sides" or mode == "coop" and game.round == DAYS and game.phase == "night"
end)
local every_hunter = condition("every hunter killed", function(me)
  local all = #hunters:all()
  return all > 0 and kills(hunter).of(me) == all
end)

beast_wins { goal(killed(12, sheep)), goal(all_of(killed(2, bear), killed(2, settler))), goal(every_hunter) }
hunters_win { goal(killed(10, sheep)), goal(all_of(killed(7, settler), killed(1, beast))) }
contest.show(eaten, "the high score", function() return not revolt.days() end)

no_final_night {
  text = "Night 4: if nobody has won, the animals take revenge. In a sheep race, night 1: the most sheep win.",
}
step "Count the sheep" {
  after = "Nightfall",
  run = function()
    if game.options.mode == "sheep-race" then contest.award(eaten) end
    if game.round < DAYS or revolt.days() then return end
    contest.announce(eaten)
    contest.judge()
    revolt.begin()
  end,
}

ruling "In a goal, “and” binds closer than “or”, the humans are the 7 settlers, and the Beasts to kill are at least 1."
ruling "In the mode coop the goals are judged only on night 4, and the sheep eaten by then are the score. One player can play it alone."
ruling "A sheep race ends as night 1 falls, with no rewards. It has no other goals, and a tie in it is a draw."
