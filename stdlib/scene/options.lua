-- The options of the scene.

local looks = require "stdlib.scene.looks"
local menus = require "stdlib.menus"

---@param query Query
---@return table[]
return function(query)
  local options = menus.scene_options(query)
  for _, option in ipairs(options) do
    option.icon = looks.by_name({}, option.brief, option.verb).icon
  end
  return options
end
