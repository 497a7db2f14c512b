-- Putting things into words.

local core = require "stdlib.core"
local lists = require "stdlib.lists"

local text = {}

---The same words, with a capital letter at the start.
---@param words string
---@return string
function text.capital(words) return (words:gsub("^%l", string.upper)) end

---"a pawn", "an ox". A name with a capital letter takes no article.
---@param noun string
---@return string
function text.a(noun)
  if not noun:find "^%l" or noun:find "^the " or noun:find "^your " then return noun end
  return (noun:find "^[aeiou]" and not noun:find "^uni[^nm]" and "an " or "a ") .. noun
end

---"1 step", "2 steps".
---@param count number
---@param one string
---@param many string?
---@return string
function text.count(count, one, many) return count .. " " .. (count == 1 and one or many or one .. "s") end

---"a step", "2 steps".
---@param count number
---@param one string
---@param many string?
---@return string
function text.some(count, one, many) return count == 1 and text.a(one) or text.count(count, one, many) end

---"a, b and c".
---@param items any[]
---@param conjunction string?
---@return string
function text.list(items, conjunction)
  local words = lists.map(items, tostring)
  if #words < 2 then return words[1] or "nothing" end
  return table.concat(words, ", ", 1, #words - 1) .. " " .. (conjunction or "and") .. " " .. words[#words]
end

---"Ace, King ×2".
---@param names string[]
---@return string
function text.tally(names)
  local counts, order = {}, {}
  for _, name in ipairs(names) do
    if not counts[name] then table.insert(order, name) end
    counts[name] = (counts[name] or 0) + 1
  end
  for nth, name in ipairs(order) do
    if counts[name] > 1 then order[nth] = ("%s ×%d"):format(name, counts[name]) end
  end
  return order[1] and table.concat(order, ", ") or "nothing"
end

---Lower-case words joined by hyphens, for an option's id.
---@param words string
---@return string
function text.slug(words)
  return (words:lower():gsub("'", ""):gsub("[^%w\128-\255]+", "-"):gsub("^-", ""):gsub("-$", ""))
end

---Fills in each `{field}` of a template.
---@param template string
---@param fields table
---@return string
function text.fill(template, fields)
  return (
    template:gsub("{([%w_]+)}", function(key)
      local value = rawget(fields, tonumber(key) or key)
      if type(value) == "table" and not getmetatable(value) then return text.list(value) end
      return value ~= nil and tostring(value) or nil
    end)
  )
end

---Names a value in an error message.
---@param value any
---@return string
function text.describe(value)
  if value == nil then return "nothing" end
  if type(value) == "string" then return ("the text '%s'"):format(value) end
  if type(value) == "number" then return "the number " .. value end
  if type(value) == "table" and getmetatable(value) and value.sort then
    return ("%s, '%s'"):format(text.a(value.sort), tostring(value))
  end
  return type(value) == "boolean" and tostring(value) or text.a(core.class_of(value) or type(value))
end

return text
