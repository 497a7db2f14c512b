-- Words for pieces that rules move and fight with, where a player only breaks ties. All work inside a function.

local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"

local orders = {}

---Brings a new piece of the named kind onto the map: `orders.bring(kind, where, owner, cause)`.
orders.bring = board.add

---Puts a piece straight on a place: `orders.go(piece, where, cause)`.
orders.go = jumping.jump

---The pieces in the open on a place that a filter picks.
---@param where Place
---@param which Filter
---@return Piece[]
function orders.on(where, which) return which:keep(core.pieces_in(where)) end

---One piece attacks another, at any range, if both are still on the map.
---@param attacker Piece
---@param target Piece
---@param cause Cause
function orders.strike(attacker, target, cause)
  if not attacker.at or not target.at then return end
  local amount = questions.answer(attack_damage, { by = attacker, target = target, with = cause.name })
  core.log("{1} attacks {2}.", attacker, target)
  events.raise(attack, { by = attacker, target = target, at = target.at, amount = amount, with = cause.name })
end

---Those of a list that share the lowest score. One that has no score is left out.
---@generic T
---@param among T[]
---@param score fun(it: T): number?
---@return T[]
function orders.lowest(among, score)
  local best, least = {}, math.huge
  for _, it in ipairs(among) do
    local value = score(it)
    if value and value < least then
      best, least = {}, value
    end
    if value == least then table.insert(best, it) end
  end
  return best
end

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
