-- A unit's printed power: a rule or an action that the glossary lists with the unit.

local actions = require "stdlib.actions"
local data = require "joan.data"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local tables = require "stdlib.tables"
local text = require "stdlib.text"

local power = {}

---The sentences of each unit's powers, by its name.
---@type table<string, string[]>
power.texts = {}

---One unit, for the files that give it powers. It also has the numbers of its `power` in the table of units.
---@class Holder
---@field is Filter The unit, while it has its powers.
---@field rule fun(sentence: string): fun(parts: RuleParts) Its `{count}` and the like are filled in.
---@field action fun(name: string): fun(parts: ActionParts)
---@field [string] any

---@param name string
---@return Holder
function power.of(name)
  local printed = data.units[name] or tables.fail({ data.units_file }, "The unit '%s' is missing.", name)
  local holder = table.clone(printed.power or {})
  local function note(sentence) power.texts[name] = lists.with(power.texts[name] or {}, sentence) end
  holder.is = named(name)
    :where(function(it) return it.side and questions.answer(using_powers, { of = it }) end)
    :called(name, name)
  function holder.rule(sentence)
    sentence = text.fill(sentence, holder)
    note(sentence)
    return function(parts) rules.define(("%s: %s"):format(name, sentence), parts) end
  end
  function holder.action(title)
    return function(parts)
      parts.who = holder.is
      action(title)(parts)
      note(actions.all[#actions.all].label --[[@as string]])
    end
  end
  return setmetatable(holder, {
    __index = function(_, field) tables.fail({ data.units_file, name, "power" }, "The field '%s' is missing.", field) end,
  })
end

---Whether such a unit is among the attackers: `after = attack { units = power.with(unit.is) }`.
---@param which Filter
---@return fun(units: Piece[]): Piece?
function power.with(which)
  return function(units) return lists.find(units, which.test) end
end

return power
