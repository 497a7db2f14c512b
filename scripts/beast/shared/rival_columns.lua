-- More columns for `setup` and the nights: one for a single Beast, or several that any Beast can earn side by side.

local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local rewards = require "beast.rules.rewards"

local columns = {}

---Gives one Beast a key of its own, its name in lower case, and returns the filter for that Beast.
---@param character string
---@return Filter
function columns.of(character)
  local key = checks.name("character", character):lower()
  local owner = filters.tagged("piece", character, character, character)
  rewards.add_recipient { key = key, title = character, role = "beast", among = owner }
  return owner
end

---Adds keys that work as `each_beast` does, so that a night can have several rewards, each with its own `needs`.
---@param keys string[]
function columns.more(keys)
  checks.fields(keys, { "string" }, "`columns.more`")
  for _, key in ipairs(keys) do
    rewards.add_recipient { key = key, title = "Each Beast", role = "beast" }
  end
end

return columns
