-- Towns that sink into the swamp, and other ways in which the ground changes for good.

local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local harm = require "beast.rules.harm"

local flooding = {}

---A town that is swamp now.
flooding.sunk_town = town:at(swamp):called "sunk town"

---A town that is a settlement now.
flooding.dry_town = town:at(settlement):called "dry town"

---A location that is swamp by a token.
flooding.swamp_token = swamp:that("", function(it) return it.token end):called "swamp token"

---For `before`: a settlement is about to become swamp. Afterwards, nothing tells what it was.
flooding.sinking = habitat_change { at = settlement, into = "swamp" }

---An effect for a being: it dies, and nobody has killed it.
flooding.perish = effect("die", function(me, cause) harm.slay(me, nil, cause.name) end)

---An effect: every such being dies, and nobody has killed it.
---@param which Filter
---@return Effect
function flooding.doom(which)
  local doomed = filters.from(which, "piece", "`doom`")
  return effects.new {
    text = ("every %s dies"):format(doomed.one),
    gain = true,
    for_nobody = true,
    run = function(me, cause) give(doomed:all(me), flooding.perish, { name = cause.name }) end,
  }
end

return flooding
