-- A contest for a score, in which the mode decides how the game ends.

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"

local contest = {}

---Gives a word that makes a goal count only while this holds. The card shows the goal as it is.
---@param counts fun(): any
---@return fun(goal: Condition): Condition
function contest.only_while(counts)
  return function(goal)
    return conditions.new {
      text = goal.text,
      progress = goal.progress,
      changes_on = goal.changes_on,
      ways = goal.ways,
      holds = function(you) return counts() and goal.holds(you) or false end,
    }
  end
end

---Inside a function, ends the game if a goal holds now.
---@type fun()
contest.judge = endings.judge_now

---Shows each team's score among the goals.
---@param score Amount
---@param prize string What it counts for.
---@param is_shown fun(): any
function contest.show(score, prize, is_shown)
  endings.show_goals(function()
    return lists.map(is_shown() and figures.one_per_team(game.order) or {}, function(it)
      local progress = ("%d %s"):format(score.of(it), score.many)
      return { side = it.name, prize = prize, progress = progress, met = false }
    end)
  end)
end

---Inside a function, logs each team's score.
---@param score Amount
function contest.announce(score)
  for _, it in ipairs(figures.one_per_team(game.order)) do
    core.log("The score of {1} is {2} {3}.", it.team, score.of(it), score.many)
  end
end

---Inside a function, ends the game in favour of the highest score.
---@param score Amount
function contest.award(score)
  contest.announce(score)
  endings.award(ranked { most(score) }, figures.one_per_team(game.order), "time is up")
end

---Inside a function, ends the game as a win for every player.
---@param reason string
function contest.everyone_wins(reason) endings.finish_game(core.seats(), reason) end

---Inside a function, ends the game with no winner.
---@param reason string
function contest.nobody_wins(reason) endings.finish_game({}, reason) end

return contest
