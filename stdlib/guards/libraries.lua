-- Keeps scripts within bounds. The host can stop any loop in Lua, but not one inside a library function, so
-- those that could run long are wrapped.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"

local LONGEST_LIST = 1e6
local LONGEST_SEARCH = 1e8

local move, sort, find = table.move, table.sort, string.find

---@param name string
---@param library table
---@param replacement function?
local function replace(library, name, replacement) library[name] = replacement end

replace(table, "move", function(from, first, last, ...)
  if last - first > LONGEST_LIST then error("`table.move` cannot move more than a million items.", 0) end
  return move(from, first, last, ...)
end)

---@param one any
---@param other any
---@return boolean
local function is_less(one, other) return one < other end

replace(table, "sort", function(list, comes_first) return sort(list, comes_first or is_less) end)

replace(string, "find", function(within, wanted, ...)
  if string.len(within) * string.len(wanted) > LONGEST_SEARCH then error("These texts are too long to search.", 0) end
  return find(within, wanted, ...)
end)

for _, name in ipairs { "split", "pack", "unpack", "packsize" } do
  replace(string, name, nil)
end

replace(math, "random", function() error("Undo and saves could not repeat `math.random`. Use `roll(6)`.", 0) end)

if core.edition > 1 then
  replace(string, "format", require("stdlib.guards.order").format)
  replace(table, "foreach", nil)
  for name, library in pairs { math = math, string = string, table = table, utf8 = utf8 } do
    local function unknown(_, member)
      local members = table.concat(lists.keys(library), ", ")
      error(("Scripts are Luau, whose `%s` has no '%s'. It has: %s."):format(name, tostring(member), members), 0)
    end
    -- Indexing a text looks in the real `string`, where a missing field must stay nil. So the global gets a copy.
    core.globals[name] = setmetatable(name == "string" and table.clone(library) or library, { __index = unknown })
  end
  modules.withdrawn.unpack = "Write `table.unpack`."
end

modules.withdrawn.print = 'There is no `print`. Inside a rule, `announce "..."` adds a line to the log.'
for _, name in ipairs { "io", "os", "debug", "package", "load", "loadstring", "loadfile", "dofile", "getfenv", "_G" } do
  modules.withdrawn[name] = ("A script has no `%s`: it cannot reach files, programs or the clock."):format(name)
end
for _, name in ipairs { "pcall", "xpcall", "coroutine" } do
  modules.withdrawn[name] = ("A script has no `%s`: an error always stops its rule."):format(name)
end
