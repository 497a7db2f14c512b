-- Measures that need a rule to keep them: successful searches, and positions that have been reached. Requiring it
-- adds no rule, so each comes with the parts of one.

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

---A condition that stays met once the pieces have stood so that another one held.
---@param words string
---@param wanted Condition
---@return Condition reached
---@return RuleParts watch The parts of the rule that looks out for it.
function hunt_measures.milestone(words, wanted)
  local times = counter(words):unlisted()
  return condition(words, function() return times:value() > 0 end),
    { after = { arrival, placement }, when = wanted, run = function() times:add(1) end }
end

return hunt_measures
