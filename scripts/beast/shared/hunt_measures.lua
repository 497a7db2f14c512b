-- Measures that a rule must keep up to date: successful searches, and positions that have been reached. Requiring it
-- adds no rule. Each measure comes with the parts of its rule, for the contract to declare.

local conditions = require "stdlib.conditions"
local events = require "stdlib.events"
local hiding = require "beast.rules.hiding"

local hunt_measures = {}

local sighting = events.new("sighting", { fields = { of = "piece" }, recorded = { "of" } })

---@return true
local function always() return true end

---An amount: the searches that have found a hidden Beast. It needs a rule with the parts `count_searches`.
hunt_measures.successful_searches = conditions.tally(sighting, "successful search", "successful searches", always)

---The parts of the rule that keeps count of `successful_searches`.
---@type RuleParts
hunt_measures.count_searches = {
  before = search,
  run = function(it)
    for _, quarry in ipairs(beast:hidden():all()) do
      if hiding.is_on(quarry, { it.at }) then events.raise(sighting, { of = quarry }) end
    end
  end,
}

---A condition that is met for good once `wanted` has held for some position of the pieces.
---@param words string
---@param wanted Condition
---@return Condition reached
---@return RuleParts watch The parts of the rule that checks `wanted`.
function hunt_measures.milestone(words, wanted)
  local times = counter(words):unlisted()
  return condition(words, function() return times:value() > 0 end),
    { after = { arrival, placement }, when = wanted, run = function() times:add(1) end }
end

return hunt_measures
