-- The host wraps each test and each lone call of a contract in this guard, since Lua would take any phrase
-- for true, and would drop one that nothing uses.

local modules = require "stdlib.engine.modules"

local PHRASES = { condition = true, effect = true, filter = true, amount = true, pattern = true, event = true }

---What to do instead, by the spot and by the sort of phrase.
---@type table<string, table<string, string>>
local ADVICE = {
  ["or"] = {
    condition = "Write `either(a, b)`.",
    filter = "Write `either(a, b)`.",
    effect = "Write `one_of(a, b)`.",
    other = "Put both in a list: `{ a, b }`.",
  },
  ["and"] = {
    condition = "Write `all_of(a, b)`.",
    filter = "Write `either(a, b)` for both kinds, or narrow it with `:at`, `:from` or `:that`.",
    amount = "Write `a + b`.",
    other = "Put both in a list: `{ a, b }`.",
  },
  ["not"] = {
    condition = "Write `unless = ...` in a rule, `at_most(0, ...)`, or in a function `not holds(...)`.",
    other = "For a filter, write `:except(...)`.",
  },
  ["if"] = { filter = "Write `if is(thing, filter) then`.", other = "Write `if holds(...) then`." },
  unused = {
    effect = "Put it after `gets =`, or in a function write `give(who, effect)`.",
    pattern = "Put it between the braces of a rule.",
    other = "Put it where it is needed, such as after `needs =`.",
  },
}

local FAULTS = {
  ["or"] = "Lua's `or` would keep only '%s', and drop what follows it.",
  ["and"] = "Lua's `and` would drop '%s', and keep only what follows it.",
  ["not"] = "Lua's `not` would make '%s' false, always.",
  ["if"] = "Lua would take '%s' as true, always.",
  unused = "'%s' is only described here, and nothing uses it.",
}

---@param spot string
---@param value any For a local at the top of a file, its name.
---@param local_value any
---@return any value
return function(spot, value, local_value)
  if spot == "local" then
    if not table.isfrozen(modules.locals) then modules.locals[value] = local_value end
    return
  end
  local sort = type(value) == "table" and getmetatable(value) and rawget(getmetatable(value), "sort")
  if PHRASES[sort] and not (spot == "unused" and rawget(value, "is_declaration")) then
    error(("%s %s"):format(FAULTS[spot]:format(tostring(value)), ADVICE[spot][sort] or ADVICE[spot].other), 0)
  elseif spot == "unused" and type(value) == "function" then
    error("This is not finished: its parts should follow its name, between { and }.", 0)
  end
  return value
end
