-- The last moment of a night.

local events = require "stdlib.events"

local after_upgrades = {}

---An event: everyone has had their chance to buy upgrades, and the night is about to end.
after_upgrades.upgrades_bought = events.new("night_end", { fields = {} })

step "After the upgrades" {
  after = "Upgrades",
  run = function() events.raise(after_upgrades.upgrades_bought, {}) end,
}

return after_upgrades
