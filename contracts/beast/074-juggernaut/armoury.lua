-- What the Juggernaut gains along the way: Rush, Wolfsbane, and another hunter's ability.

local core = require "stdlib.core"
local data = require "beast.data"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"

local armoury = {}

local ASIDE, TO_LEARN = "cards set aside", "abilities of absent characters"

---@param name string
---@param deck "action"|"item"
---@return Card?
local function loose_copy(name, deck)
  if deck == "item" then return decks.find(name, { piles.discards(deck), piles.market(deck), piles.deck(deck) }) end
  return decks.find(name, { decks.pile(ASIDE, true), piles.discards(deck), piles.deck(deck) })
end

---@param me Piece
---@param card Card
local function take(me, card)
  core.move_card(card, me.hand, true)
  announce("{1} gains {2}.", me, card)
end

function armoury.set_rush_aside()
  local rush = loose_copy("Rush", "action")
  if rush then core.move_card(rush, decks.pile(ASIDE), true) end
end

---An effect: gain this card, for all to see. Unlike `gain_card`, it looks among the discards first.
---@param name string
---@param deck "action"|"item"
---@return Effect
function armoury.fetch(name, deck)
  return effects.new {
    text = "gain " .. name,
    gain = true,
    run = function(me)
      local found = loose_copy(name, deck)
      if not found then return announce("No {1} is left to gain.", name) end
      take(me, found)
    end,
  }
end

armoury.lay_out_abilities = effect("lay out the other characters' abilities", function(me)
  local laid, seen = core.add_pile(TO_LEARN, true), {}
  for _, character in ipairs(lists.without(figures.characters.hunter, me.kind)) do
    for _, ability in ipairs(data.characters.hunter[character].abilities) do
      if not seen[ability] then core.add_card(ability, "ability", laid, me) end
      seen[ability] = true
    end
  end
end)

armoury.learn_ability = effects.new {
  text = "gain an ability card of another character",
  asks = true,
  run = function(me, cause)
    local card = hands.choose(me, core.cards(decks.pile(TO_LEARN)), "gain which?", cause, { public = true })
    if not card then return false end
    take(me, card)
  end,
}

return armoury
