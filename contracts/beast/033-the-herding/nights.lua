-- The rewards.

local conditions = require "stdlib.conditions"
local figures = require "beast.rules.figures"

---@type { wanted: Condition, times: Counter }[]
local goals = {}

---A condition that stays met once this one has held.
---@param wanted Condition
---@return Condition
local function once(wanted)
  local times = counter(wanted.text):unlisted()
  table.insert(goals, { wanted = wanted, times = times })
  return conditions.new {
    text = wanted.text,
    holds = function(me) return times:value() > 0 or wanted.holds(me) end,
    ways = { function(me) return times:value() > 0 and 0 or wanted.ways[1](me) end },
    progress = function(me) return times:value() > 0 and wanted.text or wanted.progress(me) end,
  }
end

local two_sheep, five_sheep = once(at(settlement, 2, sheep)), once(at(settlement, 5, sheep))
local mixed_herd = once(all_of(at(settlement, 3, sheep), at(settlement, 1, boar)))

rule "For a reward, it is enough that the animals have been in settlements together at some time" {
  after = { arrival { of = animal }, habitat_change },
  run = function()
    for _, goal in ipairs(goals) do
      if goal.times:value() == 0 and holds(goal.wanted) then goal.times:add(1) end
    end
  end,
}

local HUNTERS_GET = { { transform(your_location), items(1) }, { may(build_watchtower), move_up_to(2) } }

first_night {
  beast = { needs = two_sheep, gets = { summon(1), talents(1) } },
  each_hunter = { needs = two_sheep, gets = HUNTERS_GET[1] },
}
second_night {
  beast = { needs = mixed_herd, gets = { summon(1), grudges(1), talents(1), move_up_to(2) } },
  each_hunter = { needs = five_sheep, gets = HUNTERS_GET[2] },
}

rule "The settlers get the hunters' rewards too, the nobles last" {
  after = reward,
  when = function(it) return it.to == table.remove(figures.players "hunter") end,
  run = function(it) give(noble, HUNTERS_GET[it.night], { name = "Reward", optional = true }) end,
}

ruling "Rewards count the animals in all settlements together."
