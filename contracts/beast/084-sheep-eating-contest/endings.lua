-- The goals, and what the last night brings in each mode.

local conditions = require "stdlib.conditions"
local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local revolt = require "revolt"

local DAYS = 4
local eaten = kills(sheep)

-- Whether the goals can end the game now. A co-operative game goes on to the last night, for the high score.
local function goals_count()
  local mode = game.options.mode
  return mode == "race" or mode == "sides" or mode == "coop" and game.round == DAYS and game.phase == "night"
end

---@param wanted Condition
---@return Condition
local function goal(wanted)
  return conditions.new {
    text = wanted.text,
    progress = wanted.progress,
    measure = wanted.measure,
    changes_on = wanted.changes_on,
    ways = wanted.ways,
    holds = function(you) return goals_count() and wanted.holds(you) end,
  }
end

local every_hunter = condition("every hunter killed", function(me)
  local all = #hunters:all()
  return all > 0 and value_of(kills(hunter), me) == all
end)

beast_wins { goal(killed(12, sheep)), goal(all_of(killed(2, bear), killed(2, settler))), goal(every_hunter) }
hunters_win { goal(killed(10, sheep)), goal(all_of(killed(7, settler), killed(1, beast))) }

local foes_left = number_of(revolt.foe:called("foe left", "foes left"))

---@param score Amount
---@param prize string
---@return Goal[]
local function standings(score, prize)
  return lists.map(figures.one_per_team(game.order), function(it)
    local have = value_of(score, it)
    return { side = it.name, prize = prize, progress = ("%d %s"):format(have, score.many), have = have, met = false }
  end)
end

endings.show_goals(
  function() return revolt.days() and standings(foes_left, "the revenge") or standings(eaten, "the high score") end
)

no_final_night {
  text = "Night 4: if nobody has met a goal, the revenge begins, and all play on as the animals. "
    .. "In the mode sheep-race it is night 1, and the most sheep killed win. The mode animals has only the revenge.",
}
step "Count the sheep" {
  after = "Nightfall",
  run = function()
    local is_sheep_race, teams = game.options.mode == "sheep-race", figures.one_per_team(game.order)
    if not is_sheep_race and (game.round < DAYS or revolt.days()) then return end
    for _, it in ipairs(teams) do
      announce("The score of {1} is {2} {3}.", it.team, value_of(eaten, it), eaten.many)
    end
    if is_sheep_race then endings.award(ranked { most(eaten) }, teams, "time is up") end
    endings.judge_now()
    revolt.begin()
  end,
}

ruling "Any one goal wins. In the mode race each player counts only their own kills and wins alone, and in the mode sides each side does so together."
ruling "In the text's goals, “and” binds closer than “or”, the humans are the 7 settlers, and the Beasts to kill are at least 1."
ruling "In the mode coop the goals are judged only on night 4, and the sheep eaten by then are the score. One player can play it alone."
ruling "The mode sheep-race ends as night 1 falls, with no rewards, and a tie is a draw. The goals count neither in it nor in the mode animals."
