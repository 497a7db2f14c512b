-- Keeps memory addresses out of a game. Lua goes through keys that are tables or functions by their addresses, and
-- prints those too. Addresses differ between runs, so the same seed would give different games.

local core = require "stdlib.core"

local order = {}

local DEEPEST_KEY = 3

local format, next_in_pairs = string.format, (pairs {})

---Describes a value by its contents and not its address, so that keys can be sorted.
---@param value any
---@param depth integer
---@return string
local function describe(value, depth)
  local kind = type(value)
  if kind == "function" then return format("function %s:%d", core.frame(value, "sl")) end
  if kind == "number" then return format("number %024.6f", value) end
  if kind ~= "table" or getmetatable(value) or depth == DEEPEST_KEY then return kind .. " " .. tostring(value) end
  local entries = {}
  for key, item in next, value do
    entries[#entries + 1] = describe(key, depth + 1) .. "=" .. describe(item, depth + 1)
  end
  table.sort(entries)
  return "table " .. table.concat(entries, ",")
end

---@param of table
---@return any[]
local function keys_in_order(of)
  local names, key_named = {}, {}
  for key, value in next, of do
    local name = describe(key, 0) .. "=" .. describe(value, 1)
    if key_named[name] then
      error("This goes through a table whose keys cannot be told apart, so they have no order. Use a list.", 0)
    end
    names[#names + 1], key_named[name] = name, key
  end
  table.sort(names)
  for nth, name in ipairs(names) do
    names[nth] = key_named[name]
  end
  return names
end

---@param of table
---@param key any
---@return any key
---@return any value
local function next_in_order(of, key)
  if not core.has_object_keys(of) then return next(of, key) end
  local keys = keys_in_order(of)
  local following = keys[key == nil and 1 or (table.find(keys, key) or #keys) + 1]
  return following, following ~= nil and of[following] or nil
end

---@param of table
---@return any
local function is_own_loop(of)
  local class = getmetatable(of)
  return class and (rawget(class, "__iter") or rawget(class, "__call"))
end

---Makes a loop go in the same order in every run. The host wraps each `for ... in` and each call of `next` in this.
---@param over any
---@param ... any
---@return any ...
function order.loop(over, ...)
  local is_next = over == next or over == next_in_pairs
  if is_next and select("#", ...) == 0 then return next_in_order end
  local of = is_next and ... or type(over) == "table" and not is_own_loop(over) and over
  if not core.has_object_keys(of) then return over, ... end
  local keys, nth = keys_in_order(of), 0
  return function()
    repeat
      nth = nth + 1
    until keys[nth] == nil or of[keys[nth]] ~= nil
    if keys[nth] ~= nil then return keys[nth], of[keys[nth]] end
  end
end

---As `string.format`. Luau turns a text in backticks into a call of that, with `%*` for each value.
---@param template string
---@param ... any
---@return string
function order.format(template, ...)
  local count, values = select("#", ...), nil
  for nth = 1, count do
    local value = select(nth, ...)
    if type(value) == "table" or type(value) == "function" then
      values = values or { ... }
      values[nth] = tostring(value)
    end
  end
  if values then return format(template, table.unpack(values, 1, count)) end
  return format(template, ...)
end

return order
