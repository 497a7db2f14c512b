-- What any game's companion needs. The cards stay on the real table, so most of a contract's rules cannot be enforced.

local checks = require "stdlib.checks"
local contracts = require "stdlib.contracts"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local patterns = require "stdlib.patterns"
local peering = require "stdlib.peering"
local rules = require "stdlib.rules"
local things = require "stdlib.things"

local companion = {}

---Private.
---@class Game
---@field reminders string[]

---@class CompanionParts
---@field terms Section What it does and does not enforce, for the top of the contract's card.
---@field relies_on Subject[] Its answers come from these, so it refuses a contract that replaces one, or changes it at times.
---@field secret_events Event[] No rule about one of these is called to mind, since their fields are secrets.

---@type Section?
companion.terms = nil

function companion.load()
  rules.layer_above_all()
  require(modules.game .. ".companion.init")
end

---@param rule Rule
---@return boolean
local function is_unconditional(rule) return not rule.switched and not rule.is_conditional end

---@param rule Rule
---@param relied_on Subject[]
---@return boolean
local function is_in_the_way(rule, relied_on)
  local function is_relied_on(pattern) return table.find(relied_on, pattern.subject) end
  local function replaces(moment) return moment.timing == "instead_of" and is_relied_on(moment.pattern) end
  return lists.find(rule.moments, replaces) ~= nil
    or not is_unconditional(rule) and lists.find(rule.changes, is_relied_on) ~= nil
end

---@param rule Rule
---@param pattern Pattern
local function remind_of(rule, pattern)
  local words, test, applies = rule.words, pattern.test, rule.applies
  local function run(it, you)
    if table.find(game.reminders, words) or peering.is_ruled_out(applies) then return end
    -- If the pattern hangs on a secret, a reminder that came only when it fits would tell that secret.
    if peering.is_secret(test, it, you) or test(it, you) then game.reminders = lists.with(game.reminders, words) end
  end
  local reminder = { name = rule.name, run = run, switched = false }
  events.add_trigger(pattern.subject, "after", reminder --[[@as Rule]], patterns.always)
end

---Leaves goals and endings to the players. Of the contract's rules, only those that always hold stay in force. The
---others become reminders, at the moments that they name.
---@param parts CompanionParts
function companion.take_over(parts)
  checks.at_top "companion.take_over"
  things.fields("game", { reminders = {} })
  companion.terms, endings.are_judged = parts.terms, false
  for _, rule in ipairs(rules.from_layer(contracts.loaded.first_layer)) do
    if is_in_the_way(rule, parts.relies_on) then
      local words = "A companion cannot answer truly under the rule “%s”. Play this contract with --table."
      checks.fail_at(rule.defined_at, words, rule.name)
    end
    for _, moment in ipairs(rule.switched and {} or rule.moments) do
      if not table.find(parts.secret_events, moment.pattern.subject) then remind_of(rule, moment.pattern) end
    end
    rule.moments, rule.changes = {}, is_unconditional(rule) and rule.changes or {}
  end
end

---Inside a function, the contract's rules whose moment has come.
---@return string[]
function companion.reminders() return game.reminders end

---Inside a function, forgets those.
function companion.clear_reminders() game.reminders = {} end

return companion
