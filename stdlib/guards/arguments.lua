-- Lua drops an argument that a function does not take, and ends a list at its first nil. The host has each call and
-- each list in a user's file checked here first, so that no word has to check its own arguments.

local core = require "stdlib.core"

local arguments = {}

local WHAT_TO_WRITE = "For several kinds or conditions, write `either(a, b)`. For several effects, write `{ a, b }`."
local GAP = "%s has nothing as its item %d, so all that follows would be lost. Where an item is there only at times, "
  .. "put it last, or add it with `table.insert`."

---How many arguments a word takes. If it takes any number, `checked` wraps it and refuses a nil among them.
---@alias Limit { name: string, most: number, checked: function? }

---@type table<any, Limit>
arguments.limits = {}

---Stops with an error if a list has a nil before its last item.
---@param list table
---@param what string What the message calls the list.
---@param first integer The position to check from.
function arguments.refuse_gap(list, what, first)
  for nth = first, table.maxn(list) do
    if list[nth] == nil then error(GAP:format(what, nth), 0) end
  end
end

---@param name string
---@param word function
---@param fixed integer How many of its arguments come before the list.
---@return function
local function without_gaps(name, word, fixed)
  local what = "`" .. name .. "`"
  return function(...)
    arguments.refuse_gap({ ... }, what, fixed + 1)
    return word(...)
  end
end

---@param name string
---@param word any
---@return Limit?
local function limit_of(name, word)
  local sort = type(word) == "table" and getmetatable(word) and rawget(getmetatable(word), "sort")
  if sort == "event" or sort == "question" then
    return { name = name, most = math.max(1, word.effect and core.frame(word.effect, "a") or 1) }
  end
  if type(word) ~= "function" then return nil end
  local most, takes_more = core.frame(word, "a")
  if not takes_more then return { name = name, most = most } end
  -- The values for a line of the log, and Lua's own functions, may be nil.
  local is_a_list = not name:find "%." and name ~= "announce" and name ~= "tell" and core.frame(word, "s") ~= "[C]"
  return is_a_list and { name = name, most = math.huge, checked = without_gaps(name, word, most) } or nil
end

---Records how many arguments each function of a table takes, so that calls to it are checked from now on.
---@param words table
---@param prefix string What goes before each name in a message: "lists." for a module, or ":" for methods.
---@param limits table<any, Limit>?
function arguments.note(words, prefix, limits)
  limits = limits or arguments.limits
  for name, word in pairs(table.isfrozen(limits) and {} or words) do
    if type(name) == "string" and not name:find "^__" and (not limits[word] or prefix == "") then
      limits[word] = limit_of(prefix .. name, word)
    end
  end
end

---@param limit Limit
---@param most integer
---@param count integer
local function refuse(limit, most, count)
  local takes = most == 0 and "nothing" or most == 1 and "one thing" or most .. " things at most"
  local words = "`%s` takes %s between its brackets, but got %d, and would ignore the last."
  error(words:format(limit.name, takes, count) .. (most > 0 and " " .. WHAT_TO_WRITE or ""), 0)
end

---@param limits table<any, Limit>
---@return fun(count: integer, method: string?, called: any): any guard It returns what to call.
function arguments.call_guard(limits)
  return function(count, method, called)
    if method then
      local class = type(called) == "table" and getmetatable(called)
      local limit = class and limits[rawget(class, method)]
      if limit and count >= limit.most then refuse(limit, limit.most - 1, count) end
      return called
    end
    local limit = limits[called]
    if not limit then return called end
    if count > limit.most then refuse(limit, limit.most, count) end
    return limit.checked or called
  end
end

---Marks a list that has a nil before its end. A script may use such a list as it likes, but no word takes one.
arguments.GAPPED = {}

---@param length integer How many items were written.
---@param list table
---@return table list
function arguments.list_guard(length, list)
  local has_gap = false
  for nth = 1, length do
    if has_gap and list[nth] ~= nil then return setmetatable(list, arguments.GAPPED) end
    has_gap = has_gap or list[nth] == nil
  end
  return list
end

return arguments
