-- Running totals for a team: the grudges that it has gained, and victory points.

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local things = require "stdlib.things"

local tallies = {}

---@class Piece
---@field victory_points integer

things.fields("piece", { victory_points = 0 })

---@param field string
---@param one string
---@param many string
---@return Amount
local function total(field, one, many)
  return conditions.amount {
    one = one,
    many = many,
    of = function(you)
      local sum = 0
      for _, it in ipairs(friend:keep(core.all_pieces "figure", you)) do
        sum = sum + it[field]
      end
      return sum
    end,
  }
end

---An amount: the grudges that your team has gained since setup, spent or not.
tallies.grudges_gained = conditions.tally(
  earning,
  "grudge gained",
  "grudges gained",
  function(entry, you) return entry.round > 0 and entry.by.team == assert(you).team and entry.amount end
)

---An amount: your team's victory points.
tallies.victory_points = total("victory_points", "victory point", "victory points")

---An effect: your team gains a victory point.
tallies.victory_point = effects.new {
  text = "gain a victory point",
  gain = true,
  run = function(me)
    me.victory_points = me.victory_points + 1
    core.log("{1} gains a victory point.", me)
  end,
}

return tallies
