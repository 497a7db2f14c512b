-- Ways for a lone player to get at the decks.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local markets = require "beast.rules.markets"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"
local wording = require "beast.rules.wording"

local solo_cards = {}

---An effect: search the talent deck for such a card, resolve it for nothing, and remove it from the game.
---@param which Filter
---@return Effect
function solo_cards.borrow_talent(which)
  local words = "search the talent deck for a %s, resolve it for nothing, and remove it from the game"
  return effect(words:format(which.one), function(me)
    local deck = piles.deck "talent"
    core.show_pile(deck, me.team)
    local options = core.distinct(which:keep(core.cards(deck), me))
    local query = { kind = "card", text = "resolve which talent?", options = options, label = wording.label }
    local found = asking.offer(me, query, true)
    if not found then return false end
    core.move_card(found, decks.pile("removed talents", true))
    core.log("{1} takes {2} from the talent deck.", me, found)
    playing.resolve(me, found)
  end)
end

---Inside a function, shows the top card of the "item" or "talent" deck, and shuffles it back.
---@param deck string
---@return Card?
function solo_cards.flip(deck)
  local flipped = markets.draw(deck, piles.in_play())
  if not flipped then return nil end
  core.log("The {1} deck shows {2}, a {3} card.", deck, flipped, flipped.colour)
  core.move_card(flipped, piles.deck(deck))
  return flipped
end

---Inside a function, a figure pays grudges.
solo_cards.pay = figures.pay

return solo_cards
