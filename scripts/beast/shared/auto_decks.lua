-- The cards and upgrades of a scripted Beast. Its hand is a shuffled deck, and its spent abilities are the discards.

local core = require "stdlib.core"
local any_deck = require "stdlib.decks"
local display = require "stdlib.display"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local upgrades = require "beast.rules.upgrades"

local decks = {}

---The cards on top of a Beast's deck that have been turned up.
---@param me Piece
---@return Pile
local function top_of(me)
  local name = me.name .. "'s next cards"
  return any_deck.pile(name, true)
end

---Inside a function, shuffles a Beast's discards back into its deck.
---@param me Piece
function decks.gather(me) any_deck.move_all(me.spent, me.hand) end

---Inside a function, shuffles a Beast's deck, with the cards that were turned up.
---@param me Piece
function decks.shuffle(me) any_deck.move_all(top_of(me), me.hand) end

---Inside a function, reveals the top card of a Beast's deck, to be played. An empty deck is remade first.
---@param me Piece
---@return Card?
function decks.draw(me)
  local shown = core.cards(top_of(me))[1]
  if shown then return shown end
  if me.hand.size == 0 then decks.gather(me) end
  return core.draw(me.hand, top_of(me))
end

---Inside a function, reveals a random card of one kind that a Beast holds, to be played. With no action card it
---takes an unused one, and those are remade from the discards.
---@param me Piece
---@param deck "ability"|"action"|"talent"
---@return Card?
function decks.draw_from(me, deck)
  if core.count(me.hand, deck) > 0 then return core.draw(me.hand, top_of(me), deck) end
  if deck ~= "action" then return nil end
  if piles.unused().size == 0 then any_deck.move_all(piles.discards "action", piles.unused()) end
  return core.draw(piles.unused(), top_of(me))
end

---Inside a function, a Beast plays a revealed card, whatever it costs and needs. One that has left the map
---discards it, unless an heir has taken it.
---@param me Piece
---@param card Card
function decks.play(me, card)
  if card.pile ~= top_of(me) then return end
  if not me.at then return piles.discard(card) end
  core.move_card(card, piles.in_play())
  core.log("{1} plays {2}.", me, card)
  events.raise(play, { by = me, card = card, answering = false })
end

---Inside a function, a talent that a Beast has just played joins its own discards, and so comes round again.
---@param me Piece
---@param card Card
function decks.keep(me, card)
  if card.pile == piles.discards "talent" then core.move_card(card, me.spent) end
end

---Inside a function, one Beast takes another's talents, action cards and ancient powers.
---@param heir Piece
---@param from Piece
function decks.inherit(heir, from)
  any_deck.move_all(top_of(from), heir.hand, "talent")
  any_deck.move_all(from.hand, heir.hand, "talent")
  any_deck.move_all(from.hand, heir.hand, "action")
  heir.powers, from.powers = heir.powers + from.powers, 0
end

---An effect: choose a Beast, and turn up the top card of its deck. It is the next to be played.
decks.peek = effect("turn up the top card of a Beast's deck", function(me, cause)
  local whose = ask(me, "whose deck?", beast)
  if not whose then return end
  local top = top_of(whose)
  for _ = top.size + 1, questions.answer(how_many, { by = me, with = cause.name, what = "cards", printed = 1 }) do
    if whose.hand.size + top.size == 0 then decks.gather(whose) end
    core.draw(whose.hand, top)
  end
  core.log("{1} will play {2}.", whose, core.cards(top))
end)

---@param me Piece
---@param wanted Upgrade?
local function try_to_unlock(me, wanted)
  if wanted and not upgrades.grant(me, wanted.name) then core.log("{1} has {2} already.", me, wanted.name) end
end

---An effect: unlock a random upgrade that you lack.
---@param parts { lasting: boolean?, may_miss: Condition? } `lasting`: none that acts once. While `may_miss` holds, the
---roll may fall on one that you have, and is then lost.
---@return Effect
function decks.random_upgrade(parts)
  return effect(parts.lasting and "unlock a random lasting upgrade" or "unlock a random upgrade", function(me)
    local may_miss = parts.may_miss and parts.may_miss.holds(me)
    local open = lists.filter(
      upgrades.of[me.kind],
      function(it) return not (parts.lasting and it.now) and (may_miss or not table.find(me.upgrades, it.name)) end
    )
    try_to_unlock(me, at_random(open))
  end)
end

---An effect for a Beast: unlock the upgrade that makes your attacks deal 2 damage, which is your dearest.
decks.damage_upgrade = effect("unlock your damage upgrade", function(me)
  local all = upgrades.of[me.kind]
  try_to_unlock(me, all[#all])
end)

display.panel("Next cards", function()
  local lines = {}
  for _, it in ipairs(core.pieces "beast") do
    local top = core.pile(it.name .. "'s next cards")
    if top and top.size > 0 then table.insert(lines, { lead = it.name .. ":", text = text.list(core.cards(top)) }) end
  end
  return lines
end)

return decks
