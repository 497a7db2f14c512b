-- The Pool: the centre, and every swamp that is joined to it through swamps.

---@param goal Place
---@return boolean
local function is_joined(goal)
  local found = the_centre:all()
  for _, from in ipairs(found) do
    if from == goal then return true end
    for _, spot in ipairs(swamp:keep(neighbours(from))) do
      if not table.find(found, spot) then table.insert(found, spot) end
    end
  end
  return false
end

return either(the_centre, swamp):where(is_joined):called("the Pool", "the Pool")
