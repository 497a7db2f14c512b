-- Words for pieces that rules move and fight with, where a player only breaks ties. All work inside a function.

local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local lists = require "stdlib.lists"

local orders = {}

---Has a player choose among pieces or places that tie. With only one, nothing is asked.
---@generic T: Piece|Place
---@param player Piece
---@param tied T[]
---@param words string
---@param cause Cause
---@return T?
function orders.break_tie(player, tied, words, cause) return choosing.one(player, tied, words, { name = cause.name }) end

---The places one step from a place that begin a shortest way to any of these pieces.
---@param from Place
---@param goals Piece[]
---@return Place[]
function orders.steps_towards(from, goals)
  return lists.filter(core.within(from, 1), function(to)
    return lists.find(goals, function(goal)
      local left = core.distance(to, goal.at)
      return left and left + 1 == core.distance(from, goal.at)
    end)
  end)
end

---Each way of taking the same exit so many times, as its start and each place entered.
---@param from Place
---@param steps integer
---@return Place[][]
function orders.straight_runs(from, steps)
  local runs = lists.map(board.DIRECTIONS, function(exit)
    local run = { from }
    for nth = 1, steps do
      run[nth + 1] = run[nth] and core.exit(run[nth], exit)
    end
    return run
  end)
  return lists.filter(runs, function(run) return run[steps + 1] end)
end

return orders
