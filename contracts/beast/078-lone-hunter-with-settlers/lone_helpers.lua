-- Help for a lone hunter: pieces that act on their word, and the pick of the item deck.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local jumping = require "beast.rules.jumping"
local piles = require "beast.rules.piles"
local traps = require "beast.rules.traps"
local walking = require "beast.rules.walking"

local helpers = {}

---Inside a function, a piece must take one step, which a player chooses.
---@param pushed Piece
---@param chooser Piece
---@param cause Cause
function helpers.step_aside(pushed, chooser, cause) walking.go(pushed, { steps = 1 }, cause, chooser) end

---An effect: put one such piece on the location of another.
---@param which Filter
---@return Effect
function helpers.passage(which)
  return effects.new {
    text = ("put any %s on the location of another"):format(which.one),
    asks = true,
    run = function(me, cause)
      local moved = choosing.one(me, which:all(me), "move whom?", cause)
      return moved ~= nil and jumping.choose(moved, jumping.places(which, me), "to where?", cause, me)
    end,
  }
end

---An effect: take a trap of your choice from the item deck. A deck has no order, so it stays shuffled.
helpers.fetch_trap = effects.new {
  text = "take a trap of your choice from the item deck, and shuffle it",
  asks = true,
  run = function(me, cause)
    local deck, audience = piles.deck "item", figures.confidants(me)
    core.show_pile(deck, audience)
    local card = hands.choose(me, trap_card:keep(core.cards(deck)), "take which trap?", cause, { seen_by = audience })
    if not card then return false end
    core.move_card(card, me.hand, audience, traps.names(card, false))
    core.log("{1} takes a trap from the item deck.", me)
    core.tell(audience, "It is {1}.", card)
  end,
}

return helpers
