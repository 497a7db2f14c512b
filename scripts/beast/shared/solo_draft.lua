-- A draft for a lone player, who keeps one card from each of several small piles.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local solo_draft = {}

---@param name string
---@return Pile
local function open_pile(name) return decks.pile(name, true) end

---Inside a function, brings the discarded and unused action cards back into their deck.
function solo_draft.shuffle()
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
function solo_draft.keep_some(me, pack)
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
---`solo_draft.keep_one_each { piles = { 3, 3 } }`. Give it before `dawn`, and drop the steps "Deal" and "Draft".
---@param parts SoloDraftParts
---@return Effect
function solo_draft.keep_one_each(parts)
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
    solo_draft.shuffle()
    local leftovers = parts.remove_rest and open_pile "removed action cards"
      or parts.discard_rest and piles.discards "action"
      or unused
    for nth, size in ipairs(sizes) do
      local words = ("keep which card? (pile %d of %d)"):format(nth, #sizes)
      solo_draft.keep_some(me, { size = size, keep = count, words = words, leftovers = leftovers })
    end
    decks.move_all(deck, unused)
  end)
end

---An effect: shuffle the action cards, and draw so many. The rest are unused.
---@param count integer
---@return Effect
function solo_draft.at_random(count)
  return effect(("draw %d random action cards"):format(checks.count(count, "`at_random`")), function(me)
    solo_draft.shuffle()
    for _ = 1, count do
      core.draw(piles.deck "action", me.hand)
    end
    decks.move_all(piles.deck "action", piles.unused())
  end)
end

return solo_draft
