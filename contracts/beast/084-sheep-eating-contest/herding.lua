-- Livestock: eating it without an attack, hatching it, and leading it along.

local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local harm = require "beast.rules.harm"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local herding = {}

---An effect: kill one such piece. It is no attack, so a hidden Beast stays hidden.
---@param which Filter
---@param cost integer? Grudges to pay first, if there is one to kill.
---@return Effect
function herding.eat(which, cost)
  local price = cost and ("pay %s to "):format(text.some(cost, "grudge")) or ""
  return effects.new {
    text = ("%seat %s"):format(price, text.a(which.one)),
    asks = true,
    on_map = true,
    run = function(me, cause)
      if figures.grudges(me) < (cost or 0) then return false end
      local eaten = choosing.one(me, which:all(me), price .. "eat which?", cause, which.reach)
      if not eaten then return false end
      figures.pay(me, cost or 0)
      harm.deal(eaten, health_left.of(eaten), me, cause.name)
    end,
  }
end

---An effect: you lose a grudge, if you have one. A summon's Beast loses it.
herding.lose_grudge = effect("lose a grudge", function(me)
  local payer = me.owner or me
  figures.pay(payer, math.min(1, figures.grudges(payer)))
end)

---Inside a function, puts a summon on a location, however many are out. With no owner it never acts.
---@param kind Filter
---@param where Place
---@param owner Piece?
function herding.hatch(kind, where, owner) board.add(assert(kind.tag), where, owner, {}) end

local discard_one = discard(1)

---The parts of a rule: after a move, such a figure may discard a card to bring along any of the animals from where
---it set out. The card that it discarded to flee is enough.
---@param who Filter
---@return RuleParts
function herding.leading(who)
  return {
    before = move { by = who },
    after = move { by = who },
    run = function(it, me)
      if not rawget(it, "start") then
        it.start = me.at
        return
      end
      local is_paid, left = it.with == "Flee", animal:at(it.start):all()
      while me.at and me.at ~= it.start and (is_paid or me.hand.size > 0) do
        local words = is_paid and "bring which animal along?" or "discard a card, to bring which animal along?"
        local led = choosing.one(me, left, words, { optional = true })
        if not led then return end
        if not is_paid then discard_one.run(me, {}) end
        is_paid, left = true, lists.without(left, led)
        jumping.jump(led, me.at, { name = it.with or nil })
      end
    end,
  }
end

return herding
