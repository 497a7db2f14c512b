-- Amounts that count past deeds whatever the reader's team, which is what `dealt` and `kills` go by.

local conditions = require "stdlib.conditions"
local filters = require "stdlib.filters"
local text = require "stdlib.text"

local deed_tallies = {}

---An amount: the damage that these have taken, from such dealers or from anything. Healing does not lessen it.
---@param which Filter
---@param dealer Filter?
---@return Amount
function deed_tallies.damage_to(which, dealer)
  which, dealer = filters.from(which, "piece", "`damage_to`"), dealer and filters.from(dealer, "piece", "`damage_to`")
  local words = ("damage dealt to %s%s"):format(text.a(which.one), dealer and " by " .. text.a(dealer.one) or "")
  return conditions.tally(damage, words, words, function(entry, you)
    local is_theirs = not dealer or entry.by and dealer.test(entry.by, you)
    return is_theirs and which.test(entry.to, you) and entry.amount
  end)
end

---An amount: how many of these such pieces have killed with their own blows.
---@param which Filter
---@param killer Filter
---@return Amount
function deed_tallies.kills(which, killer)
  which, killer = filters.from(which, "piece", "`kills`"), filters.from(killer, "piece", "`kills`")
  local words = " killed by " .. text.a(killer.one)
  local function counts(entry, you) return killer.test(entry.by, you) and which.test(entry.victim, you) end
  return conditions.tally(kill, which.one .. words, which.many .. words, counts)
end

return deed_tallies
