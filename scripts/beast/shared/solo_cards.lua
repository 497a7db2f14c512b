-- The action cards of a player who has nobody to draft with: how they get them, and when their hand is played out.
-- Requiring it changes nothing.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local solo_cards = {}

---Inside a function, brings the discarded and unused action cards back into their deck.
function solo_cards.shuffle()
  decks.move_all(piles.discards "action", piles.deck "action")
  decks.move_all(piles.unused(), piles.deck "action")
end

---@class SoloPack
---@field size integer How many cards the player sees.
---@field keep integer? By default, 1.
---@field words string The question.
---@field leftovers Pile Where the others go.
---@field in_secret boolean? Only the player's team sees the cards.

---Inside a function, a player sees some action cards, and keeps one or more.
---@param me Piece
---@param pack SoloPack
function solo_cards.keep_some(me, pack)
  local audience = pack.in_secret and me.team or true
  local name = pack.in_secret and "action cards drawn" or "action cards on offer"
  local offer = decks.pile(name, audience)
  for _ = 1, pack.size do
    core.draw(piles.deck "action", offer)
  end
  for _ = 1, math.min(pack.keep or 1, offer.size) do
    local query = { kind = "draft", text = pack.words, label = wording.label, seen_by = audience, public = true }
    query.options = core.distinct(core.cards(offer))
    local kept = asking.ask(me, query)
    core.move_card(kept, me.hand)
    core.tell(audience, "{1} keeps {2}.", me, kept)
  end
  decks.move_all(offer, pack.leftovers)
end

---@class SoloDraftParts
---@field piles integer[] The size of each pile, in the order that they are seen.
---@field keep integer? How many are kept from each pile. By default, 1.
---@field discard_rest boolean? What is turned down is discarded.
---@field remove_rest boolean? What is turned down leaves the game. By default, it is unused for the day.

---An effect: shuffle the action cards, and keep one from each pile before seeing the next, as in
---`solo_cards.keep_one_each { piles = { 3, 3 } }`. Give it before `dawn`, and drop the steps "Deal" and "Draft".
---@param parts SoloDraftParts
---@return Effect
function solo_cards.keep_one_each(parts)
  checks.fields(
    parts,
    { piles = "table", keep = "number", discard_rest = "boolean", remove_rest = "boolean" },
    "`keep_one_each`"
  )
  checks.sort(parts.piles, "table", "`piles`")
  local sizes = lists.map(parts.piles, function(size) return checks.count(size, "`piles`") end)
  local count = checks.count(parts.keep or 1, "`keep`")
  local these = count == 1 and "one action card" or text.count(count, "action card")
  return effect(("keep %s from each pile of %s"):format(these, text.list(sizes)), function(me)
    local deck, unused = piles.deck "action", piles.unused()
    solo_cards.shuffle()
    local leftovers = parts.remove_rest and decks.pile("removed action cards", true)
      or parts.discard_rest and piles.discards "action"
      or unused
    for nth, size in ipairs(sizes) do
      local words = ("keep which card? (pile %d of %d)"):format(nth, #sizes)
      solo_cards.keep_some(me, { size = size, keep = count, words = words, leftovers = leftovers })
    end
    decks.move_all(deck, unused)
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

---An effect: shuffle the action cards and draw some, as in `solo_cards.draw { cards = 6 }`. The rest are unused.
---@param parts { cards: integer, redraw: integer? } Up to `redraw` of them may be swapped, once.
---@return Effect
function solo_cards.draw(parts)
  checks.fields(parts, { cards = "number", redraw = "number" }, "`draw`")
  local count, swaps = checks.count(parts.cards, "`cards`"), checks.count(parts.redraw or 0, "`redraw`")
  return effect("draw " .. text.some(count, "random action card"), function(me)
    local deck = piles.deck "action"
    solo_cards.shuffle()
    for _ = 1, count do
      core.draw(deck, me.hand)
    end
    redraw(me, swaps)
    decks.move_all(deck, piles.unused())
  end)
end

---A condition: you hold an action card.
solo_cards.has_action = condition("you hold an action card", function(me) return core.count(me.hand, "action") > 0 end)

---A condition: you hold such a card, and could play it.
---@param which Filter
---@return Condition
function solo_cards.can_play(which)
  return condition("you can play a card", function(me)
    return lists.find(which:keep(core.cards(me.hand), me), function(card) return playing.is_playable(me, card) end)
  end)
end

return solo_cards
