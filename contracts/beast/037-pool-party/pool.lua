-- The Pool: the centre, and every swamp that is joined to it through swamps.

local core = require "stdlib.core"
local filters = require "stdlib.filters"

---@return Place[]
local function members()
  local found, nth = the_centre:all(), 1
  while found[nth] do
    for _, spot in ipairs(swamp:keep(core.within(found[nth], 1))) do
      if not table.find(found, spot) then table.insert(found, spot) end
    end
    nth = nth + 1
  end
  return found
end

return filters.new {
  class = "place",
  one = "the Pool",
  many = "the Pool",
  among = members,
  test = function(spot) return (spot.centre or spot.swamp) and table.find(members(), spot) ~= nil end,
}
