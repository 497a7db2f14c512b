-- Night rewards for the Beasts that lead in something, under the keys `first_place` and `second_place`.

local conditions = require "stdlib.conditions"
local rewards = require "beast.rules.rewards"

local ranks = {}

rewards.add_recipient { key = "first_place", title = "First place", role = "beast" }
rewards.add_recipient { key = "second_place", title = "Second place", role = "beast" }

---How many different scores of living Beasts beat this one.
---@param measure Amount
---@param you Piece
---@return integer
local function scores_above(measure, you)
  local yours, higher = measure.of(you), {}
  for _, other in ipairs(beast:all()) do
    local score = measure.of(other)
    if score > yours and not table.find(higher, score) then table.insert(higher, score) end
  end
  return #higher
end

---@param above integer
---@param words string
---@param measure Amount
---@return Condition
local function ranking(above, words, measure)
  words = ("%s %s"):format(words, measure.many)
  return conditions.new {
    text = words,
    holds = function(you) return you ~= nil and not you.dead and scores_above(measure, you) == above end,
    progress = function(you) return ("%s (now %s)"):format(words, measure.of(you)) end,
  }
end

---A condition: no living Beast has more of this than you. Beasts that tie share the place.
---@param measure Amount
---@return Condition
function ranks.first(measure) return ranking(0, "the most", measure) end

---A condition: you have the second highest amount of this that any living Beast has.
---@param measure Amount
---@return Condition
function ranks.second(measure) return ranking(1, "the second most", measure) end

return ranks
