-- The score that a won game ends with.

local aims = require "stdlib.bots.aims"
local endings = require "stdlib.endings"
local final_verdict = require "beast.shared.final_verdict"

local bounty_of = amount("bounty", function(it) return it.printed_bounty end)
local in_town = animal:at(settlement)
local with_a_noble = in_town:at(location_with(noble))
local safe = in_town:except(with_a_noble)

-- An animal that is with the farmer counts twice.
local gains = total(bounty_of, safe) + total(bounty_of, safe:at(location_with(farmer)))
local losses = total(bounty_of, with_a_noble) + total(grudges_held + wounds, figure)

---@return number
local function score() return value_of(gains) - value_of(losses) end

step "The score" {
  text = "a settlement is worth the bounties of its animals, double with the farmer, but as much against you with a "
    .. "noble. Each grudge and wound that you or the farmer have costs 1",
  before = "Nightfall",
  run = function()
    if holds(final_verdict.is_last_day) then announce("The final score is {1}.", score()) end
  end,
}

local points = ranked { most(amount("points", score)) }

aims.add_source(function(to)
  local player = game.order[1]
  if player then aims.add_ranking(to, player, points, 5) end
end)

endings.show_goals(
  function() return { { side = "You", prize = "score", progress = score() .. " so far", have = score(), met = false } } end
)

ruling "The score may be negative. Starting wounds count and healed ones do not. The farmer does not double a settlement that has a noble."
