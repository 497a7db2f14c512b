-- Starting goods that a contract names: one particular card, or upgrades of one price.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

local named_goods = {}

---@param from Pile
---@param name string
---@return Card?
local function copy_in(from, name)
  return lists.find(core.cards(from), function(card) return card.name == name end)
end

---An effect for `setup`: gain this item or talent, for all to see. If the deck has none, it comes from the market,
---which is then refilled.
---@param name string
---@return Effect
function named_goods.card(name)
  local deck = assert(things.defaults("card", checks.name("card", name))).deck
  if deck ~= "item" and deck ~= "talent" then checks.fail("'%s' is neither an item nor a talent.", name) end
  local fill_the_gap = refill(deck)
  return effects.new {
    text = ("gain the %s %s"):format(deck, name),
    gain = true,
    run = function(me, cause)
      local card = copy_in(piles.deck(deck), name) or copy_in(piles.market(deck), name)
      if not card then return false end
      core.move_card(card, me.hand, true)
      core.log("{1} gains {2}.", me, card)
      fill_the_gap.run(me, cause)
    end,
  }
end

---Inside a function, shuffles the copies of this item or talent that are in its deck into the deck's top half.
---@param name string
function named_goods.shuffle_high(name)
  local deck = piles.deck(assert(things.defaults("card", checks.name("card", name))).deck)
  local aside, half = core.pile "set aside" or core.add_pile("set aside", false), math.floor(deck.size / 2)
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
