-- Requiring it gives every night the rewards of the first. `final_night` then needs a `day`.

local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local ruleset = require "beast.init"

setmetatable(night.rows, { __index = function(rows) return rawget(rows, 1) end })

local usual_card = ruleset.card

---@param common table<string, Section>
---@return Section[]
function ruleset.card(common)
  return lists.map(
    assert(usual_card)(common),
    function(it) return it.title == "Night 1" and { title = "Every night", lines = it.lines } or it end
  )
end

return {}
