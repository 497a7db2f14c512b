-- Roads that open in the middle of a game.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local text = require "stdlib.text"

local late_roads = {}

---One end of a road: a place, and a direction in which it has no road yet.
---@alias RoadEnd { at: string|integer, exit: string }

---@class LateRoad
---@field open Effect Opens it, both ways.
---@field is_open Condition
---@field rule_out Effect For after each `hidden_step`. Without it, the hunters' clues would let a Beast have taken
---the road before it was there.

---Declares a road that is closed at first. The screen shows whether it is open.
---@param name string
---@param one RoadEnd
---@param other RoadEnd
---@return LateRoad
function late_roads.between(name, one, other)
  checks.sort(name, "string", "`between`")
  for _, it in ipairs { one, other } do
    checks.fields(it, { at = "string|number", exit = "string" }, "A road's end")
    checks.name("place", tostring(it.at))
  end
  local is_open = condition(name .. " is open", function() return core.exit(place(one.at), one.exit) end)

  display.panel(text.capital((name:gsub("^the ", ""))), function()
    if not core.places()[1] then return {} end
    local ends = ("%s from %s, %s from %s"):format(
      one.exit,
      tostring(place(one.at)),
      other.exit,
      tostring(place(other.at))
    )
    return { { lead = is_open.holds() and "Open:" or "Closed:", text = ends } }
  end)

  return {
    is_open = is_open,
    open = effects.new {
      text = "open " .. name,
      for_nobody = true,
      run = function()
        core.set_exit(place(one.at), one.exit, place(other.at))
        core.set_exit(place(other.at), other.exit, place(one.at))
        core.log("{1} opens between {2} and {3}.", text.capital(name), place(one.at), place(other.at))
      end,
    },
    rule_out = effects.new {
      text = "rule out " .. name,
      run = function(me)
        if is_open.holds() then return end
        core.bar(me, one.exit, { place(one.at) })
        core.bar(me, other.exit, { place(other.at) })
      end,
    },
  }
end

return late_roads
