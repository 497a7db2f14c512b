-- A lone player's cards: a random hand, one hand for several figures, and when the hand is played out.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"
local wording = require "beast.rules.wording"

local solo_hands = {}

---A condition: you hold an action card.
solo_hands.has_action = condition("you hold an action card", function(me) return core.count(me.hand, "action") > 0 end)

---A condition: you hold such a card, and could play it.
---@param which Filter
---@return Condition
function solo_hands.can_play(which)
  return condition("you can play a card", function(me)
    return lists.find(which:keep(core.cards(me.hand), me), function(card) return playing.is_playable(me, card) end)
  end)
end

---@param me Piece
---@param count integer
local function redraw(me, count)
  local returned = {}
  for nth = 1, count do
    local query = { kind = "draft", label = wording.label, seen_by = me.team }
    query.text, query.options = ("Redraw a card? (%d of up to %d)"):format(nth, count), core.cards(me.hand, "action")
    returned[nth] = asking.offer(me, query)
    if not returned[nth] then break end
    core.move_card(returned[nth], piles.discards "action")
  end
  for _ in ipairs(returned) do
    core.draw(piles.deck "action", me.hand)
  end
  decks.move_all(piles.discards "action", piles.deck "action")
end

---An effect: shuffle the action cards and draw some, of which a few may be swapped once. The rest are unused.
---@param parts { cards: integer, redraw: integer? }
---@return Effect
function solo_hands.draw(parts)
  return effect(("draw %d action cards"):format(parts.cards), function(me)
    local deck = piles.deck "action"
    decks.move_all(piles.discards "action", deck)
    decks.move_all(piles.unused(), deck)
    for _ = 1, parts.cards do
      core.draw(deck, me.hand)
    end
    redraw(me, parts.redraw or 0)
    decks.move_all(deck, piles.unused())
  end)
end

---An effect: take the whole discard pile of action cards.
solo_hands.take_all_discards = effect(
  "take every discarded action card",
  function(me) decks.move_all(piles.discards "action", me.hand) end
)

---An effect for `setup`: your cards join the hand of your seat's first figure, which is yours too from now on.
solo_hands.share = effect("share one hand", function(me)
  local first = assert(lists.find(game.order, function(it) return it.seat == me.seat end))
  if first == me then return end
  decks.move_all(me.hand, first.hand)
  me.hand = first.hand
end)

---Inside a function, discards a random card from a hand, if it has one.
---@param holder Piece
---@param deck string? Only a card of this deck.
function solo_hands.discard_at_random(holder, deck)
  local card = core.count(holder.hand, deck) > 0 and core.draw(holder.hand, piles.in_play(), deck)
  if card then hands.discard(holder, card) end
end

return solo_hands
