-- Starting goods that a contract names: one particular card, or upgrades of one price.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

local named_goods = {}

---Inside a function, shuffles the copies of this item or talent that are in its deck into the deck's top half.
---@param name string
function named_goods.shuffle_high(name)
  local deck = piles.deck(assert(things.defaults("card", checks.name("card", name))).deck)
  local aside, half = decks.pile("set aside", false), math.floor(deck.size / 2)
  local copies = lists.filter(core.cards(deck), function(card) return card.name == name end)
  for _, card in ipairs(copies) do
    core.move_card(card, aside, true)
  end
  -- A deck has no order until cards are stacked, so it is enough to fix the bottom half.
  local bottom = {}
  for nth = 1, half do
    bottom[nth] = core.draw(deck, aside)
  end
  for _, card in ipairs(bottom) do
    core.stack_card(card, deck, "bottom")
  end
  for _, card in ipairs(copies) do
    core.move_card(card, deck)
  end
  core.log("{1} is shuffled into the top half of its deck.", name)
end

---An upgrade's printed cost.
---@param name string
---@return integer
function named_goods.upgrade_cost(name) return upgrades.by_name[checks.name("upgrade", name)].cost end

return named_goods
