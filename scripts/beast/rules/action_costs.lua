-- What an action can cost in Beast: room in the turn, grudges and a card.

local actions = require "stdlib.actions"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local hands = require "beast.rules.hands"
local rules = require "stdlib.rules"
local text = require "stdlib.text"
local things = require "stdlib.things"

---@class ActionParts
---@field takes ("turn"|"red"|"blue"|"nothing")? The whole turn, which is the default, or the slot of one colour.
---@field discards Filter? It costs such a card.
---@field costs integer? It costs so many grudges.
---@field once_a ("turn"|"day"|"game")? How often each player may take it.

---@class Action
---@field takes string
---@field costs integer
---@field discards Filter?
---@field once_a string?

---Private.
---@class Piece
---@field actions_used table<string, integer> For each limited action that it has taken, the day on which it last did.

things.fields("piece", { actions_used = {} })

for _, span in ipairs { "turn", "day", "game" } do
  checks.declare("span of time", span)
end

---@param it Action
---@param me Piece
---@param day integer?
local function note_use(it, me, day)
  local used = table.clone(me.actions_used)
  used[it.name] = day
  me.actions_used = used
end

---@param it Action
---@param me Piece
---@return any
local function is_used_up(it, me)
  local day = me.actions_used[it.name]
  return day and (it.once_a == "game" or day == game.round)
end

---@param it Action
local function renew_each_turn(it)
  rules.define_unlisted(it.name .. " can be taken again in the next turn", {
    before = turn_start,
    when = function(_, me) return me.actions_used[it.name] end,
    run = function(_, me) note_use(it, me, nil) end,
  })
end

for _, room in ipairs { "turn", "red", "blue", "nothing" } do
  checks.declare("part of a turn", room)
end

actions.set_price {
  parts = { takes = "string", discards = "filter", costs = "number", once_a = "string" },

  read = function(it, parts)
    it.takes = checks.name("part of a turn", parts.takes or "turn")
    it.discards = parts.discards and filters.from(parts.discards, "card", "`discards`")
    it.costs = checks.count(parts.costs or 0, "`costs`")
    it.once_a = parts.once_a and checks.name("span of time", parts.once_a)
    if it.once_a == "turn" then renew_each_turn(it) end
  end,

  words = function(it)
    local price = { it.once_a and "once a " .. it.once_a }
    if it.costs > 0 then table.insert(price, "pay " .. text.some(it.costs, "grudge")) end
    if it.discards then table.insert(price, "discard " .. text.a(it.discards.one)) end
    if it.takes == "red" or it.takes == "blue" then table.insert(price, ("uses the %s slot"):format(it.takes)) end
    return price
  end,

  can_pay = function(it, me, held)
    local costs, discards = it.costs, it.discards
    if it.once_a and is_used_up(it, me) then return false end
    if costs > 0 and costs > figures.grudges(me) then return false end
    return not discards or (discards == any_card and held or discards:keep(held, me))[1]
  end,

  pay = function(it, me, cause)
    if it.costs > 0 or it.discards then core.log("{1} takes the action {2}.", me, it.name) end
    figures.pay(me, it.costs)
    if it.once_a then note_use(it, me, game.round) end
    if not it.discards then return end
    local held = it.discards:keep(hands.of(me), me)
    local card = hands.choose(me, held, "discard which card?", cause, { public = me.hand.size == 1 })
    hands.discard(me, card --[[@as Card]])
  end,
}
