-- Watchtowers as fortifications: seeing and shooting from one.

local attacks = require "beast.rules.attacks"
local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"

local ramparts = {}

---The parts of a rule: a hidden Beast is revealed whenever it rests nearby such a piece.
---@param who Filter
---@return RuleParts
function ramparts.lookout(who)
  return {
    after = { move { by = beast }, arrival { of = who }, placement { of = watchtower } },
    run = function(it)
      local watched = {}
      for _, sentry in ipairs(who:all()) do
        lists.extend(watched, core.within(sentry.at, 1))
      end
      for _, quarry in ipairs(watched[1] and beast:hidden():all() or {}) do
        if hiding.is_on(quarry, watched) then hiding.reveal(quarry, it.with or nil) end
      end
    end,
  }
end

---The parts of a rule: the attacks of such a piece reach so many steps further.
---@param steps integer
---@param who Filter
---@return RuleParts
function ramparts.longer_reach(steps, who)
  return {
    attacks.spare_range { by = who, plus = steps },
    before = attack_start { by = who },
    run = function(it) it.range = it.range + steps end,
  }
end

return ramparts
