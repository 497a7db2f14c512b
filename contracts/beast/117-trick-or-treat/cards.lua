-- Cards that count only for their colour: they lose their text, and are played one a turn or flipped from a hand.

local contracts = require "stdlib.contracts"
local hands = require "beast.rules.hands"
local playing = require "beast.rules.playing"
local things = require "stdlib.things"

local cards = {}

local played_colour = memory "colour played last"

local NO_TEXT = effect("no text", function() end):unasked()

-- House rules may bring more cards, such as a new character's abilities. `card` would refuse to write those twice.
contracts.when_loaded(function()
  for _, name in ipairs(things.names "card") do
    local printed = assert(things.defaults("card", name))
    if printed.deck == "action" or printed.deck == "ability" then
      printed.gets, printed.hunter, printed.beast = NO_TEXT, false, false
      printed.cost, printed.habitat, printed.only_when = 0, false, false
    end
  end
end)

---To run as the step "Choose what to do": the turn is exactly one card, with no fleeing and no passing.
function cards.play_one()
  local me = game.active
  local card = hands.choose(me, cards_of(me.hand), "play which card?", {}, { public = me.hand.size <= 1 })
  if not card then return end
  game.passes = 0
  played_colour:set(card.colour, me)
  playing.play(me, card)
end

---Tells everyone of a card that lies face up, and gives it back.
---@param holder Piece
---@param card Card?
---@return string? colour
local function show(holder, card)
  if not card then
    local colour = played_colour:value(holder)
    announce("{1} has no card to flip, so the last one played counts. It was {2}.", holder, colour)
    return colour
  end
  announce("{1} flips {2}, which is {3}.", holder, card, card.colour)
  move_card(card, holder.hand)
  return card.colour
end

---Inside a function, two players flip a card at once: the first picks one unseen, and the second's is random.
---Both keep their cards. For an empty hand, the card played last counts. Returns whether the colours match.
---@param chooser Piece
---@param other Piece
---@return boolean
function cards.flips_match(chooser, other)
  local how = { public = chooser.hand.size <= 1, seen_by = chooser.team }
  local words = ("flip which card against a random one of %s's?"):format(other.name)
  local picked = hands.choose(chooser, cards_of(chooser.hand), words, {}, how)
  if picked then move_card(picked, "cards being played") end
  local drawn = draw_card(other.hand, "cards being played")
  return show(chooser, picked) == show(other, drawn)
end

return cards
