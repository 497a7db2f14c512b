-- Catches a script's mistakes as it loads, and words them for someone who is no programmer.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local modules = require "stdlib.modules"
local text = require "stdlib.text"

local checks = {}

---The names that exist, by what they name: "card", "place" and so on.
---@type table<string, table<string, boolean>>
local names = {}

---Checks that wait until every file has loaded.
---@type fun()[]
local waiting = {}

---Stops with an error, which is worded as by `string.format`.
---@param template string
---@param ... any
---@return any never
function checks.fail(template, ...)
  -- What is missed once every file has loaded has no line of its own.
  local is_about_the_whole = checks.is_loading() and not modules.loading[1]
  return checks.fail_at(is_about_the_whole and modules.header_place or nil, template, ...)
end

---@param place string? A "file:line".
---@param template string
---@param ... any
function checks.fail_at(place, template, ...) error((place and place .. ": " or "") .. template:format(...), 0) end

---Whether the scripts are still loading, so that play has not begun.
---@return boolean
function checks.is_loading() return not table.isfrozen(waiting) end

---The line that the loading file has reached, as "file:line".
---@return string?
function checks.here()
  local script = modules.loading[#modules.loading]
  if not script then return nil end
  local file = core.frame(script, "s")
  for level = 2, math.huge do
    local source, line = core.frame(level, "sl")
    if source == file then return file .. ":" .. line end
    if not source then return file .. ":1" end
  end
end

---Refuses to declare something once play has begun.
---@param word string
function checks.at_top(word)
  if not checks.is_loading() then checks.fail("`%s` belongs at the top of a file, not inside a rule.", word) end
end

---What sort of value this is: a phrase's sort, a thing's class, or else its Lua type.
---@param value any
---@return string
function checks.sort_of(value)
  if type(value) == "table" and getmetatable(value) then return value.sort or "table" end
  return core.class_of(value) or type(value)
end

local SORTS_IN_WORDS = { string = "text in quotes", table = "a list in { }", boolean = "true or false" }

---Gives a value back if it is of one of these sorts, and otherwise stops with an error.
---@generic T
---@param value T
---@param sorts string Such as "number" or "filter|piece".
---@param what string Where the value was given, such as "`needs`".
---@return T
function checks.sort(value, sorts, what)
  local sort = checks.sort_of(value)
  if sort == sorts or ("|" .. sorts .. "|"):find("|" .. sort .. "|", 1, true) then return value end
  local wanted = {}
  for name in sorts:gmatch "[^|]+" do
    if name ~= "nil" then table.insert(wanted, SORTS_IN_WORDS[name] or text.a(name)) end
  end
  local advice = (sort == "function" or sort == "event") and " Are its brackets missing?" or ""
  error(("%s needs %s, but got %s.%s"):format(what, text.list(wanted, "or"), text.describe(value), advice), 0)
end

---Gives a value back if it is a whole number from 0 up, and otherwise stops with an error.
---@param value any
---@param what string
---@return integer
function checks.count(value, what)
  if type(value) ~= "number" or value < 0 or value % 1 ~= 0 then
    checks.fail("%s needs a whole number from 0 up, but got %s.", what, text.describe(value))
  end
  return value
end

---Checks each field of a table against the sorts that it may have. The key 1 stands for unnamed items.
---@param given table
---@param sorts table<string|integer, string>
---@param what string
function checks.fields(given, sorts, what)
  checks.sort(given, "table", what)
  for key, value in pairs(given) do
    local allowed = sorts[type(key) == "number" and 1 or key]
    if allowed then
      checks.sort(value, allowed, type(key) == "number" and what or ("`%s`"):format(key))
    elseif type(key) == "number" then
      checks.fail("%s takes only named fields, but got %s on its own.", what, text.describe(value))
    else
      checks.fail("%s has no field '%s'.%s", what, tostring(key), core.hint(tostring(key), lists.keys(sorts)))
    end
  end
end

---Makes it an error to ask a class's values for a method or field that they lack.
---@param class table
---@param optional string[] The fields that may be absent.
---@param advice string?
function checks.strict(class, optional, advice)
  for _, field in ipairs(optional) do
    class[field] = false
  end
  local function unknown(_, field)
    local methods = lists.filter(
      lists.keys(class),
      function(name) return type(class[name]) == "function" and not name:find "^_" end
    )
    local near = core.hint(tostring(field), methods):match " Did you.*"
    checks.fail("A %s has no '%s'.%s", class.sort, tostring(field), near or advice or core.hint("", methods))
  end
  setmetatable(class, { __index = unknown })
end

---Takes a word out of the language, with the error that using it then gives.
---@param word string
---@param reason string
function checks.withdraw(word, reason)
  core.globals[word], modules.withdrawn[word] = nil, reason
end

---Makes a name known, so that `checks.name` accepts it.
---@param category string
---@param name string
function checks.declare(category, name)
  names[category] = names[category] or {}
  names[category][name] = true
end

---Checks that a name exists, or will once every file has loaded. A category with no names takes any.
---@param category string
---@param name string
---@return string name
function checks.name(category, name)
  local place = checks.here()
  local function check()
    local known = names[category]
    if known and not known[name] then
      checks.fail_at(place, "There is no %s '%s'.%s", category, name, core.hint(name, lists.keys(known)))
    end
  end
  if checks.is_loading() then
    table.insert(waiting, check)
  else
    check()
  end
  return name
end

function checks.finish()
  local due = waiting
  waiting = {}
  for _, check in ipairs(due) do
    check()
  end
end

return checks
