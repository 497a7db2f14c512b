-- Actions: things that a player may do, which a game offers on its menus. A game says what they can cost.

local checks = require "stdlib.checks"
local amending = require "stdlib.language.amending"
local asking = require "stdlib.asking"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local peering = require "stdlib.peering"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local tracing = require "stdlib.tracing"
local running = require "stdlib.guards.running"

local actions = {}

---@class ActionParts
---@field who Filter? Who can take it. By default, everyone.
---@field when Condition? If it hangs on a secret, the action is offered wherever it might hold, and trying tells everyone.
---@field gets Effect|Effect[]

---Private.
---@class Action
---@field is_own boolean The contract has added it.
---@field run fun(me: Piece, cause: Cause)

---@class Action: Option
---@field name string
---@field gets Effect
---@field who Filter?
---@field when Condition?

---What a game adds to its actions.
---@class Price
---@field parts table<string, string> The sorts of the parts that it adds.
---@field read fun(action: Action, parts: any)
---@field words fun(action: Action): string[]
---@field can_pay fun(action: Action, me: Piece, means: any): any
---@field pay fun(action: Action, me: Piece, cause: Cause)

---@type Price
local price = {
  parts = {},
  read = function() end,
  words = function() return {} end,
  can_pay = function() return true end,
  pay = function() end,
}

---Says what the game's actions can cost, before the first is declared.
---@param parts Price
function actions.set_price(parts)
  for part, value in pairs(parts) do
    price[part] = value
  end
end

---Every action, in the order of the menu.
---@type Action[]
actions.all = {}

---@type table<string, Action>
local by_name = {}

---A player takes an `action`, of the game's or of the contract's.
act = events.new("act", { fields = { by = "piece", action = "action" }, actor = "by", key = "action" })

function act.happens(it)
  local taken, cause = by_name[it.action], { name = it.action }
  price.pay(taken, it.by, cause)
  taken.run(it.by, cause)
end

---@param it Action
---@return string
local function terms_of(it)
  return table.concat(lists.extend({ it.when and "if " .. it.when.text }, price.words(it)), ", ")
end

---What an action costs and does, in words.
---@param it Action
---@return string
function actions.describe(it)
  local terms = terms_of(it)
  return terms == "" and it.gets.text or ("(%s) %s"):format(terms, it.gets.text)
end

---Adds something that players can do on their turn, or replaces the action of that name.
---@param name string
---@return fun(parts: ActionParts)
function action(name)
  checks.at_top "action"
  checks.sort(name, "string", "`action`")
  return function(parts)
    local sorts = table.clone(price.parts)
    sorts.who, sorts.when, sorts.gets = "filter", "condition", "effect|table"
    checks.fields(parts, sorts, "An action")
    ---@type any
    local added = {
      name = name,
      id = text.slug(name),
      verb = text.slug(name),
      brief = name,
      who = parts.who and filters.from(parts.who, "piece", "`who`"),
      when = parts.when,
      gets = effects.from(parts.gets, "An action's `gets`"),
      is_own = modules.game ~= nil,
    }
    checks.once(("the action '%s'"):format(name), "Give this one another name.")
    added.run = running.part(name, function(me, cause) return added.gets.run(me, cause) end)
    price.read(added, parts)
    added.label = ("%s: %s"):format(name, actions.describe(added))
    checks.declare("action", name)
    checks.declare("cause", name)
    actions.all[by_name[name] and table.find(actions.all, by_name[name]) or #actions.all + 1] = added
    by_name[name] = added
  end
end

amending.allow("action", action, {
  drop = function(name)
    local found = by_name[name]
      or checks.fail("There is no action '%s'.%s", tostring(name), core.hint(name or "", lists.keys(by_name)))
    table.remove(actions.all, table.find(actions.all, found))
    by_name[found.name] = nil
    return "the action " .. found.name
  end,
})

---@param it Action
---@param me Piece
---@return any
local function is_allowed(it, me)
  local who, name = it.who, it.name
  return (not who or who.test(me, me))
    and (questions.is_untouched(act, name) or questions.answer(act, { by = me, action = name }))
end

---@param it Action
---@param me Piece
---@return any
local function meets_terms(it, me) return is_allowed(it, me) and (not it.when or it.when.holds(me)) end

---@param it Action
---@param me Piece
---@param means any
---@return any
local function can_take(it, me, means)
  if not is_allowed(it, me) then return false end
  local is_open = price.can_pay(it, me, means) and (not it.when or it.when.holds(me))
  if tracing.on and not is_open then
    local terms = terms_of(it)
    tracing.barred(
      it.name,
      terms == "" and "you cannot pay for it" or ("you cannot meet its terms (%s)"):format(terms),
      nil,
      it
    )
  end
  return is_open
end

---@param me Piece
---@param test function
---@param ... any
---@return any
local function might_hold(me, test, ...)
  if not checks.is_strict then return test(...) end
  return peering.might_hold(asking.seat_deciding_for(me), test, ...)
end

---Whether a player can take an action and pay for it, for all that they know. The answer may be their secret.
---@param it Action
---@param me Piece
---@param means any For the game's `can_pay`.
---@return any
function actions.is_open(it, me, means)
  -- An action that is forbidden outright depends on no secret.
  if not it.who and act.fixed_by_key[it.name] == false then return false end
  return might_hold(me, can_take, it, me, means)
end

---The actions that a player can take now, and that would do something.
---@param me Piece
---@return Action[]
function actions.open_to(me)
  local open = {}
  for _, it in ipairs(actions.all) do
    if actions.is_open(it, me) then
      if not it.gets.possible or might_hold(me, it.gets.possible, me, it) then
        open[#open + 1] = it
      elseif tracing.on then
        tracing.barred(it.name, "there is no way now to " .. it.gets.text, nil, it)
      end
    end
  end
  return open
end

---A player pays for an action and gets its effects, through the event `act`. If its terms hang on a secret, everyone
---learns whether they are met, and if they are not, the player has paid for nothing.
---@param it Action
---@param me Piece
function actions.take(it, me)
  if checks.is_strict and peering.disclose(meets_terms, it, me) == false then
    price.pay(it, me, { name = it.name })
    return core.log("{1} tries {2}, but its terms are not met.", me, it.name)
  end
  events.raise(act, { by = me, action = it.name })
end

---What the card says of the contract's own actions.
---@return Line[]
function actions.own_lines()
  local function is_shown(it) return it.is_own and not peering.is_ruled_out(it.when and it.when.holds) end
  return lists.map(lists.filter(actions.all, is_shown), function(it)
    local lead = ("%s, an action for %s:"):format(it.name, it.who and text.a(it.who.one) or "anyone")
    return { lead = lead, text = actions.describe(it) }
  end)
end

return actions
