-- The map tells two Beasts apart. Requiring this module gives a third one marks of its own.

local core = require "stdlib.core"
local display = require "stdlib.display"

local marks, legend = display.map.marks, display.map.legend

---@param name string? What a mark or a line of the legend stands for.
---@return string?
local function own_symbol(name)
  local third = core.all_pieces "beast"[3]
  return third and (name == third.name and "%" or name == third.name .. " last seen" and "!") or nil
end

function display.map.marks()
  local found = marks() --[[@as table[] ]]
  for _, mark in ipairs(found) do
    mark.symbol = own_symbol(mark.name) or mark.symbol
  end
  return found
end

function display.map.legend()
  local lines = legend()
  for _, line in ipairs(lines) do
    line.lead = own_symbol(line.text) or line.lead
  end
  return lines
end

return {}
