-- Telling the players about upgrades that a contract has rewritten.

local checks = require "stdlib.checks"
local steps = require "stdlib.steps"
local upgrades = require "beast.rules.upgrades"

local notes = {}

---Prints on the contract's card what these upgrades do now.
---@param ... string
function notes.print_on_card(...)
  for _, name in ipairs { ... } do
    local written = upgrades.by_name[checks.name("upgrade", name)]
    table.insert(steps.texts, ("The upgrade %s now reads “%s”"):format(name, written.text))
  end
end

return notes
