-- What makes one figure a match for many: every upgrade, a named card, and other characters' abilities.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

local champion = {}

local ASIDE, TO_LEARN = "cards set aside", "abilities of absent characters"

---An effect: unlock all your upgrades for nothing, the dearest first.
champion.every_upgrade = effect("unlock every upgrade", function(me)
  local all = upgrades.of[me.kind]
  for nth = #all, 1, -1 do
    upgrades.grant(me, all[nth].name)
  end
end)

local one_talent = random_talents(1)

---An effect: buy as many random talents as you like, at this price each.
---@param cost integer
---@return Effect
function champion.buy_talents(cost)
  local question = ("buy a random talent for %d grudges?"):format(checks.count(cost, "`buy_talents`"))
  return effect("buy random talents", function(me, cause)
    while figures.grudges(me) >= cost and confirm(me, question) do
      figures.pay(me, cost)
      one_talent.run(me, cause)
    end
  end)
end

---@param name string
---@return Card?
local function loose_copy(name)
  local deck = assert(things.defaults("card", name)).deck
  for _, source in ipairs { ASIDE, deck .. " discards", deck .. " market", deck .. " deck" } do
    local from = core.pile(source)
    local found = from and lists.find(core.cards(from), function(card) return card.name == name end)
    if found then return found end
  end
  return nil
end

---Inside a function, takes one copy of a card out of its deck or discards, and lays it face up beside the board.
---@param name string
function champion.set_aside(name)
  local found = loose_copy(checks.name("card", name))
  if found then core.move_card(found, decks.pile(ASIDE, true), true) end
end

---An effect: gain this card, for all to see. It comes from beside the board, the discards, the market or the deck.
---@param name string
---@return Effect
function champion.fetch(name)
  checks.name("card", name)
  return effects.new {
    text = "gain " .. name,
    gain = true,
    run = function(me)
      local found = loose_copy(name)
      if not found then return core.log("No {1} is left to gain.", name) end
      core.move_card(found, me.hand, true)
      core.log("{1} gains {2}.", me, found)
    end,
  }
end

---An effect for `setup`: the abilities of your role's other characters are laid out, one of each, for `learn_ability`.
champion.lay_out_abilities = effect("lay out the other characters' abilities", function(me)
  local laid, seen = core.add_pile(TO_LEARN, true), {}
  for _, character in ipairs(lists.without(figures.characters[me.role], me.kind)) do
    for _, ability in ipairs(data.characters[me.role][character].abilities) do
      if not seen[ability] then core.add_card(ability, "ability", laid, me) end
      seen[ability] = true
    end
  end
end)

---An effect: take one of the abilities that were laid out. It is yours from now on.
champion.learn_ability = effects.new {
  text = "gain an ability card of another character",
  asks = true,
  run = function(me, cause)
    local card = hands.choose(me, core.cards(assert(core.pile(TO_LEARN))), "gain which?", cause, { public = true })
    if not card then return false end
    core.move_card(card, me.hand, true)
    core.log("{1} gains {2}.", me, card)
  end,
}

return champion
