-- Keeps scripts from holding state, which undo, saves and bots could not see. Tables are made read-only.
-- Locals cannot be, so their values are noted and compared.

local core = require "stdlib.core"
local modules = require "stdlib.modules"

local frozen = {}

local ADVICE = "Scripts must not remember things themselves: declare a `counter` or a `pile` instead."

---@param owner function
---@param name string
local function report_change(owner, name)
  local file, line = core.frame(owner, "sl")
  error(("%s:%d: The local '%s' changed during play. %s"):format(file, line, name, ADVICE), 0)
end

---Every game pays for the comparing. So it leaves out the stdlib's locals, and those of a game's rules that name
---a module or a function, which are many.
---@param owner function
---@param value any
---@param is_module table<any, boolean>
---@return boolean
local function may_be_reassigned(owner, value, is_module)
  local file = core.frame(owner, "s")
  if not file:find "^scripts/" then return not file:find "^stdlib/" end
  return type(value) ~= "function" and not (type(value) == "table" and is_module[value])
end

---Freezes all that can be reached from the roots.
---@param roots any[]
---@param spared table Left as it is.
---@return fun() check Raises an error if a local has changed since.
function frozen.freeze(roots, spared)
  local seen, waiting = { [spared] = true }, {}
  local noted, count, is_module = {}, 0, {}
  for _, module in pairs(modules.loaded) do
    is_module[module] = true
  end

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
      if value == value and may_be_reassigned(owner, value, is_module) then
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
