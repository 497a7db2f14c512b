-- What a move can have added to its end, and a count of the steps that each figure has taken.

local conditions = require "stdlib.conditions"
local things = require "stdlib.things"
local walking = require "beast.rules.walking"

local moves = {}

---@class Piece
---@field steps_taken integer

things.fields("piece", { steps_taken = 0 })

---For the `run` of a rule before a move: it may go on for one more step, by any road.
---@param it table
function moves.extra_step(it)
  walking.finish_with(it, function()
    local gait, cause = { steps = 1, up_to = true }, { name = "Extra step" }
    -- No second event, so that rules about moves see the whole as one.
    local extra = { by = it.by, chooser = it.chooser, with = it.with, steps = 1, gait = gait, cause = cause }
    move.happens(extra)
    it.steps = it.steps + extra.steps
  end)
end

---For the `run` of a rule after a move: its steps count towards `steps_taken`.
---@param it table
function moves.count(it) it.by.steps_taken = it.by.steps_taken + it.steps end

---An amount: the steps that `count` has counted for you.
moves.steps_taken =
  conditions.amount { one = "step taken", many = "steps taken", of = function(you) return you.steps_taken end }

return moves
