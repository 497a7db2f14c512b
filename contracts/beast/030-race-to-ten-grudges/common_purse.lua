-- Grudges that a team holds in common, and losing grudges.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"

local common_purse = {}

---An effect for `setup`: your grudges go into one pool with your team's, now and from now on.
common_purse.join = effects.new {
  text = "share one pool of grudges",
  gain = true,
  run = function(me)
    local keeper = assert(lists.find(game.order, function(player) return player.team == me.team end))
    if keeper == me then return end
    keeper.grudges, me.grudges, me.purse = keeper.grudges + me.grudges, 0, keeper
  end,
}

---An effect: lose so many grudges, or as many as you have.
---@param count integer
---@return Effect
function common_purse.forfeit(count)
  return effect(
    "lose " .. text.some(checks.count(count, "`forfeit`"), "grudge"),
    function(me) figures.pay(me, math.min(count, figures.grudges(me))) end
  )
end

---An effect for a dead figure: it loses what is its own, and leaves the pool alone.
common_purse.lose_the_rest = effect("lose every card and ancient power", function(me)
  for _, card in ipairs(core.cards(me.hand)) do
    piles.discard(card)
  end
  me.powers = 0
end)

return common_purse
