-- Keeps scripts from holding state, which undo, saves and bots could not see. Tables are made read-only.
-- Locals cannot be, so their values are noted and compared.

local core = require "stdlib.core"

local frozen = {}

local ADVICE = "Scripts must not remember things themselves: declare a `counter` or a `pile` instead."

---@param noted table A flat list of a function, the number of a local that it captured and its value, and so on.
local function compare(noted)
  local nth = core.changed_upvalue(noted, noted.length)
  if not nth then return end
  local file, line = core.frame(noted[nth], "sl")
  local _, name = core.upvalue(noted[nth], noted[nth + 1])
  error(("%s:%d: The local '%s' changed during play. %s"):format(file, line, name, ADVICE), 0)
end

---Freezes all that can be reached from the roots.
---@param roots any[]
---@param spared table Left as it is.
---@return fun(is_thorough: boolean) check Raises an error if a local has changed since. Only a thorough check looks
---at the unedited built-in files, since they hold most of the locals.
function frozen.freeze(roots, spared)
  local seen, waiting = { [spared] = true }, {}
  local noted, built_in = { length = 0 }, { length = 0 }
  ---By file, the locals that are worth comparing after each answer. The stdlib reassigns none of its own.
  ---@type table<string, { names: table<string, true>, is_built_in: boolean }>
  local assigned = {}

  ---@param value any
  local function reach(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not seen[value] then
      seen[value] = true
      waiting[#waiting + 1] = value
    end
  end

  ---@param value table
  local function freeze_table(value)
    for key, item in next, value do
      reach(key)
      reach(item)
    end
    local metatable = getmetatable(value)
    if metatable and (type(metatable) ~= "table" or rawget(metatable, "__mode")) then
      error("A script cannot use `__mode` or `__metatable`.", 0)
    end
    reach(metatable)
    if not table.isfrozen(value) then table.freeze(value) end
  end

  ---@param owner function
  local function note_locals(owner)
    local file = core.frame(owner, "s")
    assigned[file] = assigned[file] or file:find "^stdlib/" and { names = {} } or core.assigned_in(file)
    local names, list = assigned[file].names, assigned[file].is_built_in and built_in or noted
    for slot = 1, math.huge do
      local value, name = core.upvalue(owner, slot)
      if not name then return end
      reach(value)
      if names[name] and value == value then
        local length = list.length
        list[length + 1], list[length + 2], list[length + 3], list.length = owner, slot, value, length + 3
      end
    end
  end

  for _, root in ipairs(roots) do
    reach(root)
  end
  while waiting[1] do
    local value = table.remove(waiting)
    if type(value) == "table" then
      freeze_table(value)
    else
      note_locals(value)
    end
  end

  return function(is_thorough)
    compare(noted)
    if is_thorough then compare(built_in) end
  end
end

return frozen
