-- Cards that count only for their colour: they lose their text, and are played one a turn or flipped from a hand.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"
local things = require "stdlib.things"

local cards = {}

---@class Piece
---@field played_colour string? The colour of the card that it played last.

things.fields("piece", { played_colour = false })

local NO_TEXT = effects.new { text = "no text", gain = true, run = function() end }

for _, name in ipairs(things.names "card") do
  local deck = assert(things.defaults("card", name)).deck
  if deck == "action" or deck == "ability" then
    things.kind("card", name, { gets = NO_TEXT, hunter = false, beast = false, habitat = false, only_when = false })
  end
end

---To run as the step "Choose what to do": the turn is exactly one card, with no fleeing and no passing.
function cards.play_one()
  local me = game.active
  local card = hands.choose(me, hands.of(me), "play which card?", {}, { public = me.hand.size <= 1 })
  if not card then return end
  game.passes, me.played_colour = 0, card.colour
  playing.play(me, card)
end

---Tells everyone of a card that lies face up, and gives it back.
---@param holder Piece
---@param card Card?
---@return string? colour
local function show(holder, card)
  if not card then
    announce("{1} has no card to flip, so the last one played counts. It was {2}.", holder, holder.played_colour)
    return holder.played_colour
  end
  announce("{1} flips {2}, which is {3}.", holder, card, card.colour)
  core.move_card(card, holder.hand)
  return card.colour
end

---Inside a function, two players flip a card at once: the first picks one unseen, and the second's is random.
---Both keep their cards. For an empty hand, the card played last counts. Returns whether the colours match.
---@param chooser Piece
---@param other Piece
---@return boolean
function cards.flips_match(chooser, other)
  local how = { public = chooser.hand.size <= 1, seen_by = figures.confidants(chooser) }
  local words = ("flip which card against a random one of %s's?"):format(other.name)
  local picked = hands.choose(chooser, hands.of(chooser), words, {}, how)
  if picked then core.move_card(picked, piles.in_play()) end
  local drawn = core.draw(other.hand, piles.in_play())
  return show(chooser, picked) == show(other, drawn)
end

return cards
