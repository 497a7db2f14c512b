-- A face-up reserve of cards that are out of the decks, and ways into and out of it.

local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local things = require "stdlib.things"

local card_reserve = {}

---@return Pile
local function reserve() return decks.pile("reserve", true) end

---@param from Pile
---@param name string
---@return Card[]
local function copies(from, name)
  return lists.filter(core.cards(from), function(it) return it.name == name end)
end

---@param name string
---@return string
local function deck_of(name) return assert(things.defaults("card", checks.name("card", name))).deck end

---Inside a function, moves every copy of these cards from their deck and its discards to the reserve.
---@param ... string
function card_reserve.gather(...)
  for _, name in ipairs { ... } do
    local deck = assert(things.defaults("card", name)).deck
    for _, it in ipairs(lists.extend(copies(piles.deck(deck), name), copies(piles.discards(deck), name))) do
      core.move_card(it, reserve())
    end
  end
end

---Inside a function, the copies of a card that are in the reserve or among the discards.
---@param name string
---@return Card[]
function card_reserve.spare(name)
  return lists.extend(copies(piles.discards(deck_of(name)), name), copies(reserve(), name))
end

---An effect: gain a spare copy of a card, for all to see.
---@param name string
---@return Effect
function card_reserve.take_spare(name)
  return effect("gain " .. text.a(checks.name("card", name)), function(me)
    local card = card_reserve.spare(name)[1]
    if not card then return false end
    core.move_card(card, me.hand)
    core.log("{1} gains {2}.", me, card)
  end)
end

---An effect for `setup`: one of your abilities goes to the reserve, and you get another.
---@param old string
---@param new string
---@return Effect
function card_reserve.swap_ability(old, new)
  checks.name("card", old)
  checks.name("card", new)
  return effect(("swap %s for %s"):format(old, new), function(me)
    for _, it in ipairs(copies(me.hand, old)) do
      core.move_card(it, reserve())
    end
    core.add_card(new, "ability", me.hand, me)
    core.log("{1} swaps {2} for {3}.", me, old, new)
  end)
end

---The figures of your team that hold cards of a deck, and how many those are. Both are public.
---@param me Piece
---@param deck string
---@return Piece[] holders
---@return integer total
local function holders_of(me, deck)
  local holders, total = {}, 0
  for _, it in ipairs(friend:keep(game.order, me)) do
    local held = core.count(it.hand, deck)
    if held > 0 then table.insert(holders, it) end
    total = total + held
  end
  return holders, total
end

---@param me Piece
---@param deck string
---@param cause Cause
local function pay_one(me, deck, cause)
  local payer = assert(choosing.one(me, (holders_of(me, deck)), ("who discards %s?"):format(text.a(deck)), cause))
  hands.discard(payer, assert(hands.choose(payer, core.cards(payer.hand, deck), "discard which?", cause)))
end

---An effect: as often as you like, your team discards so many cards of this card's deck between them, and one
---of you gains a copy from the reserve. Discarded copies go back there first.
---@param count integer
---@param name string
---@return Effect
function card_reserve.barter(count, name)
  local deck = deck_of(name)
  local price = text.count(checks.count(count, "`barter`"), deck)
  local question = ("who gains %s, for %s of the team?"):format(text.a(name), price)
  return effect(("the team may discard %s to gain %s"):format(price, text.a(name)), function(me, cause)
    while true do
      card_reserve.gather(name)
      local prize = copies(reserve(), name)[1]
      if not prize or select(2, holders_of(me, deck)) < count then return end
      local takers = friend:at(any_place):keep(game.order, me)
      local taker = choosing.one(me, takers, question, { name = cause.name, optional = true })
      if not taker then return end
      for _ = 1, count do
        pay_one(me, deck, { name = cause.name })
      end
      events.raise(gain, { by = taker, deck = deck, face_up = true, card = prize, with = cause.name })
    end
  end)
end

return card_reserve
