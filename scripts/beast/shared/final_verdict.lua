-- A final night whose winner depends on the position. Requiring it changes nothing.

local aims = require "stdlib.bots.aims"
local filters = require "stdlib.filters"
local night = require "beast.rules.night"

local final_verdict = {}

---For `final_night`: one side if a condition holds, and otherwise the other.
---@param wanted Condition
---@param side Filter
---@param otherwise Filter
---@return Filter
function final_verdict.winner_if(wanted, side, otherwise)
  aims.add_source(function(to)
    local you = side:all()[1]
    if you then aims.add(to, you, wanted, 60) end
  end)
  local words = ("%s with %s, or else %s"):format(side.many, wanted.text, otherwise.many)
  return filters.new {
    class = "piece",
    one = words,
    many = words,
    test = function() return true end,
    among = function() return (wanted.holds() and side or otherwise):all() end,
  }
end

---A condition: the coming night is the final one.
final_verdict.is_last_day = condition("it is the last day", function() return game.round >= night.final.day end)

return final_verdict
