-- Amounts for Beasts that compete: what each did itself, without its summons, and scores made of several parts.

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local tallies = {}

---An amount: a point for each printed health of such pieces that you have killed yourself.
---@param which Filter
---@return Amount
function tallies.points_for_health(which)
  which = filters.from(which, "piece", "`tallies.points_for_health`")
  local function weigh(entry, you)
    return entry.by == you and which.test(entry.victim, you) and entry.victim.printed_health
  end
  return conditions.tally(kill, "point", "points", weigh)
end

---An amount: the sum of an amount over all Beasts.
---@param amount Amount
---@return Amount
function tallies.joint(amount)
  return conditions.amount {
    one = amount.one .. " between the Beasts",
    many = amount.many .. " between the Beasts",
    of = function(_, round)
      local sum = 0
      for _, it in ipairs(core.all_pieces "beast") do
        sum = sum + amount.of(it, round)
      end
      return sum
    end,
  }
end

---A condition: another one holds for at least one such piece on the map.
---@param which Filter
---@param wanted Condition
---@return Condition
function tallies.any(which, wanted)
  return condition(
    ("%s with %s"):format(text.a(which.one), wanted.text),
    function(you) return lists.find(which:all(you), wanted.holds) end
  )
end

---An amount: points, so many for each of several amounts, as in `tallies.points { { 4, kills(bear) } }`.
---@param rates { [1]: integer, [2]: Amount }[]
---@return Amount
function tallies.points(rates)
  local parts = lists.map(rates, function(rate) return ("%d per %s"):format(rate[1], rate[2].one) end)
  return conditions.amount {
    one = "point",
    many = ("points (%s)"):format(table.concat(parts, ", ")),
    of = function(you, round)
      local sum = 0
      for _, rate in ipairs(rates) do
        sum = sum + rate[1] * rate[2].of(you, round)
      end
      return sum
    end,
  }
end

return tallies
