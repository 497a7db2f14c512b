-- A final night whose winner depends on the position, and that can be brought forward.

local aims = require "stdlib.bots.aims"
local asking = require "stdlib.asking"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local endings = require "stdlib.endings"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"

local verdict = {}

---For `final_night`: one side if a condition holds, and otherwise the other.
---@param wanted Condition
---@param side Filter
---@param otherwise Filter
---@return Filter
function verdict.winner_if(wanted, side, otherwise)
  aims.add_source(function(to)
    local you = side:all()[1]
    if you then aims.add(to, you, wanted, 60) end
  end)
  local words = ("%s with %s, or else %s"):format(side.many, wanted.text, otherwise.many)
  return filters.new {
    class = "piece",
    one = words,
    many = words,
    test = function() return true end,
    among = function() return (wanted.holds() and side or otherwise):all() end,
  }
end

---For `final_night`: the seat of this name, which need not have a figure.
---@param name string
---@return Filter
function verdict.seat(name)
  return filters.new {
    class = "piece",
    one = "the " .. name,
    many = "the " .. name,
    test = function() return true end,
    among = function()
      return lists.filter(core.seats(), function(chair) return chair.name == name end)
    end,
  }
end

---Keeps a score among the goals, and announces it on the final night.
---@param words string How it is counted, for the card.
---@param score fun(): integer
function verdict.keep_score(words, score)
  step "The score" {
    text = words,
    before = "Nightfall",
    run = function()
      if verdict.is_last_day.holds() then core.log("The final score is {1}.", score()) end
    end,
  }
  local points = ranked { most(conditions.amount { one = "point", many = "points", of = score }) }
  aims.add_source(function(to)
    local player = lists.find(game.order, function(it) return not asking.seat_of(it).scripted end)
    if player then aims.add_ranking(to, player, points, 5) end
  end)
  endings.show_goals(
    function() return { { side = "You", prize = "score", progress = score() .. " so far", met = false } } end
  )
end

---A condition: the coming night is the final one.
verdict.is_last_day = condition("it is the last day", function() return game.round >= night.final.day end)

step "Skip to the final night" {
  run = function()
    game.round, game.active = night.final.day, nil
    schedule "Nightfall"
  end,
}

---An effect: once the steps scheduled so far are over, the final night falls.
verdict.skip_ahead = effect("skip to the final night", function() schedule "Skip to the final night" end)

return verdict
