-- Reading what a rule gives as a question's answer, while the line that wrote it is still known.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"

local answers = {}

---Has each pattern of a question pass through a function as it is written.
---@param asked Question
---@param look fun(pattern: Pattern)
function answers.on_pattern(asked, look)
  local class = table.clone(getmetatable(asked))
  local new_pattern = class.__call
  function class.__call(...)
    local pattern = new_pattern(...)
    look(pattern)
    return pattern
  end
  setmetatable(asked, class)
end

---A filter from a filter, from a place or its name or number, or from a list of these.
---@param given any
---@param what string
---@return Filter
local function filter_from(given, what)
  if checks.sort_of(given) ~= "table" then return filters.from(given, "place", what) end
  local parts = lists.map(given, function(item) return filters.from(item, "place", what) end)
  return parts[1] and either(table.unpack(parts)) or any_place:except(any_place):called "location on an empty list"
end

---Lets rules answer a question with a place's name or number, or with a list of them, as well as with a filter.
---@param asked Question
function answers.as_filter(asked)
  local what = ("`%s`"):format(asked.name)
  local function read(given) return given and filter_from(given, what) end
  answers.on_pattern(asked, function(pattern)
    local is = pattern.is
    pattern.is = type(is) == "function" and function(it, usual) return read(is(it, usual)) end or read(is)
  end)
end

---The same for a question whose answer is a list of places.
---@param asked Question
function answers.as_places(asked)
  local what = ("`%s`"):format(asked.name)
  local function read(given, it)
    local is_ready = checks.sort_of(given) == "table" and (not given[1] or core.class_of(given[1]))
    return is_ready and given or given and filter_from(given, what):all(it.by) or {}
  end
  answers.on_pattern(asked, function(pattern)
    local is = pattern.is
    if type(is) == "function" then
      pattern.is = function(it, usual) return read(is(it, usual), it) end
    elseif is then
      local where = filter_from(is, what)
      pattern.is = function(it) return where:all(it.by) end
    end
  end)
end

return answers
