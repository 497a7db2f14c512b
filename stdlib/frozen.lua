-- Keeps scripts from holding state, which undo, saves and bots could not see. Tables are made read-only.
-- Locals cannot be, so their values are noted and compared.

local core = require "stdlib.core"

local frozen = {}

local ADVICE = "Scripts must not remember things themselves: declare a `counter` or a `pile` instead."

---@param owner function
---@param name string
local function report_change(owner, name)
  local file, line = core.frame(owner, "sl")
  error(("%s:%d: The local '%s' changed during play. %s"):format(file, line, name, ADVICE), 0)
end

---Freezes all that can be reached from the roots.
---@param roots any[]
---@param spared table Left as it is.
---@return fun() check Raises an error if a local has changed since.
function frozen.freeze(roots, spared)
  local seen, waiting = { [spared] = true }, {}
  local noted, count = {}, 0

  ---@param value any
  local function reach(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not seen[value] then
      seen[value] = true
      table.insert(waiting, value)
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
    for slot = 1, math.huge do
      local value, name = core.upvalue(owner, slot)
      if not name then return end
      reach(value)
      -- The stdlib's own locals are many, and are never reassigned.
      if value == value and not core.frame(owner, "s"):find "^stdlib/" then
        noted[count + 1], noted[count + 2], noted[count + 3], count = owner, slot, value, count + 3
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

  return function()
    local nth = core.changed_upvalue(noted, count)
    if nth then report_change(noted[nth], select(2, core.upvalue(noted[nth], noted[nth + 1])) or "") end
  end
end

return frozen
