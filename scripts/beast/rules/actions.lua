-- Actions: what a player can do on a turn besides playing a card.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local tracing = require "stdlib.tracing"

local actions = {}

---@class ActionParts
---@field who Filter? Who can take it. By default, everyone.
---@field takes ("turn"|"red"|"blue"|"nothing")? The whole turn, which is the default, or the slot of one colour.
---@field discards Filter? It costs such a card.
---@field costs integer? It costs so many grudges.
---@field when Condition?
---@field gets Effect|Effect[]

---@class Action: Option
---@field name string
---@field takes string
---@field costs integer
---@field gets Effect
---@field who Filter?
---@field discards Filter?
---@field when Condition?

---In the order of the menu.
---@type Action[]
actions.all = {}

local PARTS =
  { who = "filter", takes = "string", discards = "filter", costs = "number", when = "condition", gets = "effect|table" }

for _, room in ipairs { "turn", "red", "blue", "nothing" } do
  checks.declare("part of a turn", room)
end

---@param it Action
---@return string
function actions.describe(it)
  local price = {}
  if it.when then table.insert(price, "if " .. it.when.text) end
  if it.costs > 0 then table.insert(price, "pay " .. text.some(it.costs, "grudge")) end
  if it.discards then table.insert(price, "discard " .. text.a(it.discards.one)) end
  if it.takes == "red" or it.takes == "blue" then table.insert(price, ("uses the %s slot"):format(it.takes)) end
  return price[1] and ("(%s) %s"):format(table.concat(price, ", "), it.gets.text) or it.gets.text
end

---Adds something that players can do on their turn, or replaces the action of that name.
---@param name string
---@return fun(parts: ActionParts)
function action(name)
  checks.at_top "action"
  checks.sort(name, "string", "`action`")
  return function(parts)
    checks.fields(parts, PARTS, "An action")
    ---@type Action
    local added = {
      name = name,
      id = text.slug(name),
      verb = text.slug(name),
      who = parts.who and filters.from(parts.who, "piece", "`who`"),
      takes = checks.name("part of a turn", parts.takes or "turn"),
      discards = parts.discards and filters.from(parts.discards, "card", "`discards`"),
      costs = checks.count(parts.costs or 0, "`costs`"),
      when = parts.when,
      gets = effects.from(parts.gets, "An action's `gets`"),
    }
    added.label = ("%s: %s"):format(name, actions.describe(added))
    checks.declare("action", name)
    checks.declare("cause", name)
    local replaced = lists.find(actions.all, function(other) return other.name == name end)
    actions.all[replaced and table.find(actions.all, replaced) or #actions.all + 1] = added
  end
end

---Whether a player can take an action, leaving aside the room in their turn. The answer may be their secret.
---@param it Action
---@param me Piece
---@param held Card[]
---@return any
function actions.is_open(it, me, held)
  if it.who and not it.who.test(me, me) then return false end
  if not (questions.is_untouched(act, it.name) or questions.answer(act, { by = me, action = it.name })) then
    return false
  end
  local is_open = (it.costs == 0 or it.costs <= figures.grudges(me))
    and (not it.when or it.when.holds(me))
    and (not it.discards or it.discards:keep(held, me)[1])
  if tracing.on and not is_open then
    tracing.barred(it.name, "you cannot meet its terms " .. actions.describe(it):match "%b()")
  end
  return is_open
end

function act.happens(it)
  local me, taken = it.by, it.taken
  local cause = { name = taken.name }
  if taken.costs > 0 or taken.discards then core.log("{1} takes the action {2}.", me, taken.name) end
  figures.pay(me, taken.costs)
  if taken.discards then
    local held = taken.discards:keep(hands.of(me), me)
    local card = hands.choose(me, held, "discard which card?", cause, { public = me.hand.size == 1 })
    hands.discard(me, card --[[@as Card]])
  end
  taken.gets.run(me, cause)
end

---@param it Action
---@param me Piece
function actions.take(it, me) events.raise(act, { by = me, action = it.name, taken = it }) end

return actions
