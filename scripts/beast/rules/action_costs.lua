-- What an action can cost in Beast: room in the turn, grudges and a card.

local actions = require "stdlib.actions"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local hands = require "beast.rules.hands"
local text = require "stdlib.text"

---@class ActionParts
---@field takes ("turn"|"red"|"blue"|"nothing")? The whole turn, which is the default, or the slot of one colour.
---@field discards Filter? It costs such a card.
---@field costs integer? It costs so many grudges.

---@class Action
---@field takes string
---@field costs integer
---@field discards Filter?

for _, room in ipairs { "turn", "red", "blue", "nothing" } do
  checks.declare("part of a turn", room)
end

actions.set_price {
  parts = { takes = "string", discards = "filter", costs = "number" },

  read = function(it, parts)
    it.takes = checks.name("part of a turn", parts.takes or "turn")
    it.discards = parts.discards and filters.from(parts.discards, "card", "`discards`")
    it.costs = checks.count(parts.costs or 0, "`costs`")
  end,

  words = function(it)
    local price = {}
    if it.costs > 0 then table.insert(price, "pay " .. text.some(it.costs, "grudge")) end
    if it.discards then table.insert(price, "discard " .. text.a(it.discards.one)) end
    if it.takes == "red" or it.takes == "blue" then table.insert(price, ("uses the %s slot"):format(it.takes)) end
    return price
  end,

  can_pay = function(it, me, held)
    local costs, discards = it.costs, it.discards
    if costs > 0 and costs > figures.grudges(me) then return false end
    return not discards or (discards == any_card and held or discards:keep(held, me))[1]
  end,

  pay = function(it, me, cause)
    if it.costs > 0 or it.discards then core.log("{1} takes the action {2}.", me, it.name) end
    figures.pay(me, it.costs)
    if not it.discards then return end
    local held = it.discards:keep(hands.of(me), me)
    local card = hands.choose(me, held, "discard which card?", cause, { public = me.hand.size == 1 })
    hands.discard(me, card --[[@as Card]])
  end,
}
