-- Drawing from a few face-down lots, which are all put back afterwards.

local lots = {}

---Inside a function, shuffles some lots. Each call of the result draws one more of them, for all to see.
---@param names string[]
---@return fun(): string
function lots.shuffled(names)
  local left = table.clone(names)
  return function()
    local drawn = assert(at_random(left))
    table.remove(left, table.find(left, drawn))
    announce("{1} is drawn.", drawn)
    return drawn
  end
end

return lots
