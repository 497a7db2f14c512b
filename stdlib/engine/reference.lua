-- What the reference needs to know that only the loaded rules can tell.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local rules = require "stdlib.rules"
local steps = require "stdlib.steps"

---@return table
return function()
  local words = {}
  for name, value in pairs(core.globals) do
    local sort = type(value) == "table" and getmetatable(value) and rawget(getmetatable(value), "sort") or type(value)
    local fields = (sort == "event" or sort == "question") and value.fields or {}
    words[name] =
      { sort = sort, fields = lists.map(lists.keys(fields), function(key) return key .. ": " .. fields[key] end) }
  end
  local base = lists.filter(rules.from_layer(1), function(rule) return rule.layer == 1 end)
  local offered = table.clone(modules.offered_by "stdlib")
  for module, members in pairs(modules.offered_by(assert(modules.game))) do
    offered[module] = members
  end
  return {
    words = words,
    offered = offered,
    rules = lists.map(base, function(rule) return rule.name end),
    steps = steps.list(),
  }
end
