-- Limits the size of what the scripts give the host to show.

local LARGEST_RESULT = 4e6

local HALF_A_LETTER =
  "A text that is to be shown has half a letter in it. `:sub` counts bytes, and a letter such as Å has two."

---It calls itself only for tables, since a scene has thousands of other values.
---@param values table
---@return integer
local function size_of(values)
  local size = 0
  for _, value in next, values do
    local sort = type(value)
    if sort == "string" and not utf8.len(value) then error(HALF_A_LETTER, 0) end
    size = size + 8 + (sort == "string" and #value or sort == "table" and size_of(value) or 0)
  end
  return size
end

---Lua holds a text once however often it is used, but the host copies each use.
---@param result any
return function(result)
  if size_of { result } > LARGEST_RESULT then error("The scripts have more than 4 MB of text to show at once.", 0) end
end
