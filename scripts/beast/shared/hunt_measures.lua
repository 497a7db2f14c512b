-- More ways to measure a hunt: what the hunters have found, how far the Beast has grown, and a score of your own.

local conditions = require "stdlib.conditions"
local events = require "stdlib.events"
local hiding = require "beast.rules.hiding"
local upgrades = require "beast.rules.upgrades"

local measures = {}

local sighting = events.new("sighting", { fields = { of = "piece" }, recorded = { "of" } })

---@return true
local function always() return true end

---An amount: the searches that have found a hidden Beast. It needs a rule with the parts `count_finds`.
measures.finds = conditions.tally(sighting, "successful search", "successful searches", always)

---The parts of the rule that keeps count of `finds`.
---@type RuleParts
measures.count_finds = {
  before = search,
  run = function(it)
    for _, quarry in ipairs(beast:hidden():all()) do
      if hiding.is_on(quarry, { it.at }) then events.raise(sighting, { of = quarry }) end
    end
  end,
}

---@param me any
---@return integer
local function upgrades_lacking(me) return #upgrades.of[me.kind] - #me.upgrades end

---A condition: you have all of your character's upgrades.
measures.has_every_upgrade = conditions.new {
  text = "you have every upgrade",
  changes_on = { purchase },
  holds = function(me) return upgrades_lacking(me) == 0 end,
  ways = { upgrades_lacking },
}

---A condition that stays met once the pieces have stood so that another one held.
---@param words string
---@param wanted Condition
---@return Condition reached
---@return RuleParts watch The parts of the rule that looks out for it.
function measures.milestone(words, wanted)
  local times = counter(words):unlisted()
  return condition(words, function() return times:value() > 0 end),
    { after = { arrival, placement }, when = wanted, run = function() times:add(1) end }
end

return measures
