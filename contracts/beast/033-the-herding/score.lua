-- The score that a won game ends with.

local aims = require "stdlib.bots.aims"
local endings = require "stdlib.endings"
local final_verdict = require "beast.shared.final_verdict"
local lists = require "stdlib.lists"

---@param home Place
---@return number
local function worth(home)
  local value = lists.sum(animal:at(home):all(), function(it) return it.printed_bounty end)
  if noble:at(home):all()[1] then return -value end
  return farmer:at(home):all()[1] and 2 * value or value
end

---@return number
local function score()
  return lists.sum(settlement:all(), worth) - lists.sum(figure:all(), function(it) return it.grudges + it.wounds end)
end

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
