-- Attacks that are aimed at a location, with no target.

local attacks = require "beast.rules.attacks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"

local ground = {}

---An attack with no target falls on a location.
ground.strike = events.new("ground_strike", { fields = { by = "piece", at = "place" }, actor = "by" })

---For the `run` of a rule before `attack_start`, which also allows `blind_attack`: the attacker may strike a
---location in range instead of naming a target, and must if there is none.
---@param it table
---@param me Piece
function ground.offer(it, me)
  local cause = { name = it.with or nil }
  local has_target = attacks.targets_within(me, it.which or nil, it.range, cause)[1]
  if has_target and confirm(me, "name a target? If not, you attack only the location") then return end
  local where = choosing.one(me, core.within(me.at, it.range), "attack which location?", cause)
  cancel(it)
  core.log("{1} attacks {2}, with no target.", me, where)
  events.raise(ground.strike, { by = me, at = where })
end

return ground
