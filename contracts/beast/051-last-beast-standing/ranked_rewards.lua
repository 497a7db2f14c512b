-- Night rewards for the Beasts that lead in something. The nights take two more keys, `first_place` and
-- `second_place`: `first_night { first_place = { needs = ranks.first(grudges_held), gets = summon(1) } }`.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local rewards = require "beast.rules.rewards"

local ranks = {}

rewards.add_recipient { key = "first_place", title = "First place", role = "beast" }
rewards.add_recipient { key = "second_place", title = "Second place", role = "beast" }

---How many different scores of living Beasts beat this one.
---@param amount Amount
---@param you Piece
---@return integer
local function scores_above(amount, you)
  local yours, higher = amount.of(you), {}
  for _, other in ipairs(core.pieces "beast") do
    local score = amount.of(other)
    if score > yours and not table.find(higher, score) then table.insert(higher, score) end
  end
  return #higher
end

---@param above integer
---@param words string
---@param amount Amount
---@return Condition
local function ranking(above, words, amount)
  words = ("%s %s"):format(words, checks.sort(amount, "amount", "A rank").many)
  return conditions.new {
    text = words,
    holds = function(you) return you ~= nil and not you.dead and scores_above(amount, you) == above end,
    progress = function(you) return ("%s (now %s)"):format(words, amount.of(you)) end,
  }
end

---A condition: no living Beast has more of this than you. Beasts that tie share the place.
---@param amount Amount
---@return Condition
function ranks.first(amount) return ranking(0, "the most", amount) end

---A condition: you have the second highest amount of this that any living Beast has.
---@param amount Amount
---@return Condition
function ranks.second(amount) return ranking(1, "the second most", amount) end

return ranks
