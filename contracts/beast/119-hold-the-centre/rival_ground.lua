-- Beasts that fight in the open over ground: holding it from night to night, and what they get from it.

local attacks = require "beast.rules.attacks"
local choosing = require "beast.rules.choosing"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summoning"
local text = require "stdlib.text"
local things = require "stdlib.things"

local ground = {}

---@class Piece
---@field nights_held integer

things.fields("piece", { nights_held = 0 })

---A question: the targets of an attack whose card names none, as in `ground.targets { by = beast, is = ... }`.
ground.targets = attacks.plain_targets

---Holding such a location from night to night. A contract can have one.
---@param where Filter
---@return Amount nights How many nights in a row you have ended there.
---@return fun() count To run as each night ends.
function ground.hold(where)
  local nights = conditions.amount {
    one = "night ended on " .. where.one,
    many = "nights in a row ended on " .. where.one,
    of = function(you) return you.nights_held end,
  }
  local function count()
    for _, it in ipairs(figures.players "beast") do
      it.nights_held = it.at and where.test(it.at, it) and it.nights_held + 1 or 0
      if it.nights_held > 0 then core.log("{1} holds {2}.", it, where.one) end
    end
  end
  return nights, count
end

---An effect: as often as you like, pay to swap such a piece on your location for a summon of yours.
---@param which Filter
---@param cost integer
---@return Effect
function ground.convert(which, cost)
  local here = which:here()
  local words = ("pay %s to turn %s into a summon"):format(text.some(cost, "grudge"), text.a(here.one))
  return effect(words, function(me, cause)
    while figures.grudges(me) >= cost do
      local recruit = choosing.one(me, here:all(me), words .. "?", { name = cause.name, optional = true })
      if not recruit then return end
      figures.pay(me, cost)
      remove_from_game(recruit)
      summoning.place(me, me.at, cause)
    end
  end)
end

---Inside a function, shuffles every talent that nobody holds into the deck. These draw one each, in the order given,
---and the market is laid out anew.
---@param takers Piece[]
function ground.deal_talents(takers)
  if not takers[1] then return end
  decks.move_all(piles.market "talent", piles.deck "talent")
  decks.move_all(piles.discards "talent", piles.deck "talent")
  give(takers, random_talents(1))
  give(takers[1], refill "talent")
end

return ground
