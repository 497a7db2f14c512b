-- Hunters whose hand is a shuffled deck, and who keep some played cards active in front of them.

local attacks = require "beast.rules.attacks"
local core = require "stdlib.core"
local any_deck = require "stdlib.decks"
local display = require "stdlib.display"
local events = require "stdlib.events"
local fallen = require "beast.rules.fallen"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local markets = require "beast.rules.markets"
local piles = require "beast.rules.piles"
local solo_draft = require "beast.shared.solo_draft"
local text = require "stdlib.text"

local decks = {}

---@param me Piece
---@return Pile
local function area_of(me)
  return core.pile(me.name .. "'s active cards") --[[@as Pile]]
end

step "Make room for active cards" {
  after = "Choose characters",
  run = function()
    for _, me in ipairs(figures.players "hunter") do
      core.add_pile(me.name .. "'s active cards", true)
    end
  end,
}

---A card that has been turned up to be played.
decks.turned_up = any_card:that("is turned up", function(card) return card.pile == piles.in_play() end)

---An effect: play the top card of your deck for nothing.
decks.play_top = effect("play the top card of your deck", function(me)
  local card = me.at and core.draw(me.hand, piles.in_play())
  if not card then return false end
  core.log("{1} plays {2}.", me, card)
  events.raise(play, { by = me, card = card, answering = false })
  if card.pile == piles.in_play() then piles.discard(card) end
end)

---An effect for a card that is being played: it stays active in front of you.
decks.keep_active = effect("stay active", function(me, cause)
  local card = lists.find(core.cards(piles.in_play()), function(it) return it.name == cause.name end)
  core.move_card(assert(card), area_of(me))
end)

---Inside a function, a hunter's active cards, or those of them with this name.
---@param me Piece
---@param name string?
---@return Card[]
function decks.active(me, name)
  return lists.filter(core.cards(area_of(me)), function(card) return not name or card.name == name end)
end

---Inside a function, discards a card.
decks.discard = piles.discard

---A question: whether an attacker is asked how many ancient powers it spends.
decks.choosing_powers = attacks.empowering

---An active card is about to take effect.
decks.triggering = events.new("triggering", { fields = { by = "piece", card = "card" }, actor = "by" })

---Inside a function, an active card is discarded to take effect.
---@param me Piece
---@param card Card
function decks.trigger(me, card)
  piles.discard(card)
  core.log("{1} uses {2}.", me, card)
  events.raise(decks.triggering, { by = me, card = card })
end

---Inside a function, shuffles a random discarded action card into a hunter's deck.
---@param me Piece
function decks.recover_action(me) core.draw(piles.discards "action", me.hand) end

---Inside a function, whether any action card has been discarded.
---@return boolean
function decks.any_action_discarded() return piles.discards("action").size > 0 end

---Inside a function, shuffles a random one of a hunter's discarded abilities into its deck.
---@param me Piece
function decks.recover_ability(me) core.draw(me.spent, me.hand) end

---Inside a function, shuffles all of a hunter's discarded abilities into its deck.
---@param me Piece
function decks.recover_abilities(me) any_deck.move_all(me.spent, me.hand) end

---Inside a function, shows the top item and shuffles it into a hunter's deck. `on_trap` takes a trap instead.
---@param me Piece
---@param on_trap fun(me: Piece, card: Card)
function decks.gain_item_or_trap(me, on_trap)
  local card = markets.draw("item", piles.in_play())
  if not card then return end
  core.log("{1} draws {2}.", me, card)
  if card.colour == "trap" then return on_trap(me, card) end
  core.move_card(card, me.hand)
end

---Inside a function, a figure discards one of the named abilities, or with none in hand a random one.
---@param victim Piece
---@param names string[]
function decks.discard_ability(victim, names)
  local card = lists.find(core.cards(victim.hand), function(it) return table.find(names, it.name) end)
  if card then piles.discard(card) end
  card = card or core.draw(victim.hand, victim.spent, "ability")
  if card then core.log("{1} discards {2}.", victim, card) end
end

---Inside a function, every dead figure returns, if the rules give it a place.
function decks.bring_back_the_dead()
  for _, it in ipairs(fallen.all()) do
    fallen.bring_back(it)
  end
end

---An effect: keep one action card from a pack of each size. What is left, with `extra` more, is shuffled and dealt
---evenly into the hunters' decks.
---@param parts { packs: integer[], extra: integer }
---@return Effect
function decks.draft(parts)
  return effect(("keep one action card from each pack of %s"):format(text.list(parts.packs)), function(me)
    local deck, team = piles.deck "action", figures.players "hunter"
    local theirs = any_deck.pile("the hunters' action cards", false)
    solo_draft.shuffle()
    for _, size in ipairs(parts.packs) do
      solo_draft.keep_some(me, { size = size, words = "keep which card?", leftovers = theirs, in_secret = true })
    end
    for _ = 1, parts.extra do
      core.draw(deck, theirs)
    end
    for nth = 1, theirs.size do
      core.draw(theirs, team[(nth - 1) % #team + 1].hand)
    end
    any_deck.move_all(deck, piles.unused())
  end)
end

display.panel("Active cards", function()
  local showing = lists.filter(figures.players "hunter", function(me) return area_of(me) and area_of(me).size > 0 end)
  return lists.map(
    showing,
    function(me) return { lead = me.name .. ":", text = text.tally(lists.map(decks.active(me), tostring)) } end
  )
end)

return decks
