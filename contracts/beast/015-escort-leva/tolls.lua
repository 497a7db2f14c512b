-- Paying grudges for an effect that is no card, upgrade or action.

local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local text = require "stdlib.text"

local tolls = {}

---Such figures as hold so many grudges.
---@param count integer
---@param who Filter
---@return Filter
function tolls.able_to_pay(count, who)
  return who:that("has " .. text.some(count, "grudge"), function(it) return figures.grudges(it) >= count end)
end

---An effect: pay so many grudges, if you can, and then get something.
---@param count integer
---@param what Effect|Effect[]
---@return Effect
function tolls.pay_to(count, what)
  local bought = effects.from(what, "`pay_to`")
  return effect(("pay %s to %s"):format(text.some(count, "grudge"), bought.text), function(me, cause)
    if figures.grudges(me) < count then return false end
    figures.pay(me, count)
    return bought.run(me, cause, true)
  end)
end

return tolls
