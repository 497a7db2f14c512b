-- A face-up reserve for cards that a contract keeps out of their deck. Requiring it does nothing.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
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
    local deck = deck_of(name)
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

return card_reserve
