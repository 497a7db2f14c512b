-- Watchtowers as fortifications: building one at a distance, and seeing and shooting from one.

local attacks = require "beast.rules.attacks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local towers = require "beast.rules.towers"

local ramparts = {}

---An effect for a hunter: place a watchtower on one such location, up to so many steps away.
---@param steps integer
---@param where Filter
---@return Effect
function ramparts.build_within(steps, where)
  return effects.new {
    text = ("place a watchtower up to %s away, on %s"):format(text.count(steps, "step"), text.a(where.one)),
    asks = true,
    on_map = true,
    run = function(me, cause)
      local site = choosing.one(me, where:keep(core.within(me.at, steps), me), "place a watchtower where?", cause)
      return site ~= nil and towers.build(me, site, cause)
    end,
  }
end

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
