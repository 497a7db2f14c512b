-- Requiring it tells three Beasts apart on the screen: the third gets marks of its own, and a panel says whose
-- each trail is.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"

---The mark for the third Beast, if this is the name of one of its marks.
---@param name string?
---@return string?
local function symbol_for(name)
  local third = core.all_pieces "beast"[3]
  return third and (name == third.name and "%" or name == third.name .. " last seen" and "!") or nil
end

local usual_marks, usual_legend = display.map.marks, display.map.legend

function display.map.marks()
  local marks = usual_marks() --[[@as table[] ]]
  for _, mark in ipairs(marks) do
    local symbol = symbol_for(mark.name)
    if symbol then
      mark.symbol, mark.colour = symbol, "cyan"
    end
  end
  return marks
end

function display.map.legend()
  local lines = usual_legend()
  for _, line in ipairs(lines) do
    local symbol = symbol_for(line.text)
    if symbol then
      line.lead, line.colour = symbol, "cyan"
    end
  end
  return lines
end

display.panel("Trails", function()
  local lines = {}
  for _, owner in ipairs(core.pieces "beast") do
    local numbers = lists.map(trail:of(owner):all(), function(token) return token.at.number end)
    table.sort(numbers)
    if numbers[1] then table.insert(lines, { lead = owner.name .. ":", text = table.concat(numbers, ", ") }) end
  end
  return lines
end)

return {}
