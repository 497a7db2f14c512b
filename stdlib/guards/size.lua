-- Limits the size of what the scripts give the host to show.

local LARGEST_RESULT = 4e6

---@param value any
---@return integer
local function size_of(value)
  if type(value) == "string" and not utf8.len(value) then
    error(
      "A text that is to be shown has half a letter in it. `:sub` counts bytes, and a letter such as Å has two.",
      0
    )
  end
  if type(value) ~= "table" then return type(value) == "string" and #value + 8 or 8 end
  local size = 8
  for _, item in next, value do
    size = size + size_of(item)
  end
  return size
end

---Lua holds a text once however often it is used, but the host copies each use.
---@param result any
return function(result)
  if size_of(result) > LARGEST_RESULT then error("The scripts have more than 4 MB of text to show at once.", 0) end
end
