-- The shared piles of cards, and where a card goes when it is discarded.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local questions = require "stdlib.questions"
local supplies = require "beast.rules.supplies"
local things = require "stdlib.things"

local piles = {}

---The names of each deck's discards, since joining them anew at each discard is slow.
local DISCARDS = { action = "action discards", item = "item discards", talent = "talent discards" }

---The "action", "item" or "talent" deck.
---@param deck string
---@return Pile
function piles.deck(deck)
  return core.pile(deck .. " deck") --[[@as Pile]]
end

---The discards of a deck.
---@param deck string
---@return Pile
function piles.discards(deck)
  return core.pile(DISCARDS[deck] or deck .. " discards") --[[@as Pile]]
end

---The "item" or "talent" cards that lie face up.
---@param deck string
---@return Pile
function piles.market(deck)
  return core.pile(deck .. " market") --[[@as Pile]]
end

---The action cards that were not dealt today.
---@return Pile
function piles.unused()
  return core.pile "unused action cards" --[[@as Pile]]
end

---Where a card lies while it resolves.
---@return Pile
function piles.in_play()
  return core.pile "cards being played" --[[@as Pile]]
end

---Inside a function, puts a card on the discards of its deck, or an ability with its owner's spent ones.
---@param card Card
function piles.discard(card)
  local owner = card.owner
  core.move_card(card, owner and owner.spent or piles.discards(card.back))
end

---Inside a function, puts a card on the discards of its deck, or an ability with its owner's spent ones. It logs nothing.
---@param card Card
function discard_card(card) piles.discard(checks.sort(card, "card", "`discard_card`")) end

rule "The unused action cards lie face down" { forbid(seeing_unused) }

step "Shuffle the decks" {
  run = function()
    core.add_pile("cards being played", true)
    core.add_pile("unused action cards", questions.answer(seeing_unused, {}))
    local decks = {}
    for _, deck in ipairs { "action", "item", "talent" } do
      decks[deck] = core.add_pile(deck .. " deck", false)
      core.add_pile(deck .. " discards", true)
      if deck ~= "action" then core.add_pile(deck .. " market", true) end
    end
    for _, name in ipairs(things.names "card") do
      local printed = assert(things.defaults("card", name))
      for _ = 1, decks[printed.deck] and supplies.copies(name, printed.copies) or 0 do
        core.add_card(name, printed.deck, decks[printed.deck])
      end
    end
  end,
}

return piles
