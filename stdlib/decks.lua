-- What every game does with piles of cards.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local decks = {}

---The pile of this name. With an audience, it is made if there is none yet.
---@param name string
---@param seen_by Audience?
---@return Pile
function decks.pile(name, seen_by)
  local found = core.pile(name) or seen_by ~= nil and core.add_pile(name, seen_by)
  return found or checks.fail("There is no pile '%s'.", name)
end

---Brings cards into the game, in alphabetical order.
---@param pile Pile
---@param back string
---@param printed table<string, integer|{ copies: integer? }> How many there are of each.
function decks.fill(pile, back, printed)
  for _, name in ipairs(lists.keys(printed)) do
    local entry = printed[name]
    for _ = 1, type(entry) == "table" and (entry.copies or 1) or entry do
      core.add_card(name, back, pile)
    end
  end
end

---Moves all the cards of one pile to another.
---@param from Pile
---@param to Pile
---@param back string? Only cards with this back.
function decks.move_all(from, to, back) core.move_cards(from, to, back) end

---Draws a card. An empty deck first gets its discards back.
---@param deck Pile
---@param discards Pile
---@param to Pile
---@param shown_to Audience?
---@return Card?
function decks.draw(deck, discards, to, shown_to)
  if deck.size == 0 then decks.move_all(discards, deck) end
  return core.draw(deck, to, nil, shown_to)
end

---A card of this name, from the first of the piles that has one.
---@param name string
---@param piles Pile[]
---@return Card?
function decks.find(name, piles)
  for _, pile in ipairs(piles) do
    local found = lists.find(core.cards(pile), function(card) return card.name == name end)
    if found then return found end
  end
  return nil
end

---The cards of a pile that have a tag.
---@param pile Pile
---@param tag string
---@return Card[]
function decks.tagged(pile, tag)
  return lists.filter(core.cards(pile), function(card) return core.is(card, tag) end)
end

---"Ace, King ×2", or how many there are if the viewer cannot see them.
---@param pile Pile
---@return string
function decks.contents(pile)
  if not core.can_see(pile) then return pile.size .. " unseen" end
  return text.tally(lists.map(core.cards(pile), tostring))
end

return decks
