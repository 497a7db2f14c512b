-- Buying any number of upgrades outside the night.

local effects = require "stdlib.effects"
local upgrades = require "beast.rules.upgrades"

local upgrade_spree = {}

---An effect: you may buy as many upgrades as you can pay for.
upgrade_spree.buy = effects.new {
  text = "may buy any number of upgrades",
  asks = true,
  run = function(me, cause)
    repeat
      local bought = upgrades.offer(me, false, cause)
    until not bought
  end,
}

return upgrade_spree
