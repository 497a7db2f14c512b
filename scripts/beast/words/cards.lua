-- What is printed on a card, and the filters that pick cards.

local checks = require "stdlib.checks"
local filters = require "stdlib.filters"
local things = require "stdlib.things"

---@class Card
---@field deck "action"|"ability"|"item"|"talent"
---@field colour "red"|"blue"|"reaction"|"trap"
---@field cost integer
---@field copies integer
---@field habitat string It can be played only on this habitat.
---@field only_when Condition
---@field trigger string For a reaction, when it can be played, in words.
---@field gets Effect What it does, unless it has halves.
---@field hunter Effect
---@field beast Effect

---Private.
---@class Card
---@field has_own_trigger boolean A trap that no reveal springs.

things.fields("card", {
  deck = false,
  colour = false,
  cost = 0,
  copies = 1,
  habitat = false,
  only_when = false,
  trigger = false,
  has_own_trigger = false,
  gets = false,
  hunter = false,
  beast = false,
})

---@param field "deck"|"colour"
---@param value string
---@param words string
---@return Filter
local function cards_with(field, value, words)
  checks.declare(field, value)
  local many = words:find "y$" and words:gsub("y$", "ies") or nil
  return filters.new { class = "card", one = words, many = many, test = function(it) return it[field] == value end }
end

---Any card.
any_card = filters.new { class = "card", one = "card", test = function() return true end }

---A red card of any deck.
red_card = cards_with("colour", "red", "red card")

---A blue card of any deck. Traps are not blue, though they take the blue slot.
blue_card = cards_with("colour", "blue", "blue card")

---An item that is set face down.
trap_card = cards_with("colour", "trap", "trap")

---An item or talent that answers an event.
reaction_card = cards_with("colour", "reaction", "reaction")

---One of the cards that are drafted.
action_card = cards_with("deck", "action", "action card")

---An action card that is red.
red_action_card = action_card:where(red_card):called "red action card"

---One of a character's own cards.
ability_card = cards_with("deck", "ability", "ability")

---A card of the hunters' market.
item_card = cards_with("deck", "item", "item")

---A card of the Beast's market.
talent_card = cards_with("deck", "talent", "talent")

for _, unit in ipairs { "steps", "pieces", "cards" } do
  checks.declare("unit", unit)
end
