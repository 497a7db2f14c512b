-- What the Beast can do with its 3 cards.

local movement_deck = require "beast.shared.movement_deck"
local parts = require "parts"

step "The Beast's turn" {
  text = "draw 3 movement cards, and take any of the actions below in any order",
  run = function()
    game.round, game.phase = 1, "day"
    movement_deck.draw_up_to(3)
    schedule("Turn", the_beast:first())
  end,
}

---@param me Piece
---@return string[]
local function usable_cards(me)
  local usable = {}
  for _, card in ipairs(movement_deck.held()) do
    if road_from(me.at, card) then table.insert(usable, card) end
  end
  return usable
end

local has_a_card = condition("you hold a card", function() return movement_deck.held()[1] end)
local spend_a_card = effect(
  "discard a card",
  function(me) movement_deck.discard(ask(me, "Discard which card?", movement_deck.held())) end
)

action "Move" {
  takes = "nothing",
  when = condition("a card shows a road", function(me) return usable_cards(me)[1] end),
  gets = effect("discard it and take that road; each hunter there shoots you", function(me, cause)
    local card = ask(me, "Move by which card?", usable_cards(me))
    movement_deck.discard(card)
    send(me, assert(road_from(me.at, card)), cause)
    for _, shooter in ipairs(pieces_on(me.at, hunter)) do
      strike(shooter, me, cause)
    end
  end),
}

action "Catch" {
  takes = "nothing",
  when = all_of(has_a_card, there_is(animal:here())),
  gets = {
    spend_a_card,
    effect("catch an animal", function(me) parts.catch:add(ask(me, "Catch which?", animal:here())) end),
  },
}

action "Heal" {
  takes = "nothing",
  when = all_of(has_a_card, there_is(parts.wound:here()), at_least(1, wounds)),
  gets = {
    spend_a_card,
    effect("remove the token", function(me) remove_from_game(parts.wound:here():first(me)) end),
    heal(1),
  },
}

action "Decoy" {
  takes = "nothing",
  costs = 1,
  when = there_is_no(parts.decoy),
  gets = effect("leave a decoy here", function(me, cause) create(parts.decoy, me.at, cause) end),
}

action "Release" {
  takes = "nothing",
  when = all_of(
    condition("you hold 3 cards", function() return movement_deck.held()[3] end),
    parts.catch:has(1, animal)
  ),
  gets = effect("release an animal here, and swap your cards for 3 new ones", function(me, cause)
    send(ask(me, "Release which?", parts.catch:pieces()), me.at, cause)
    parts.discard_all()
    movement_deck.draw_up_to(3)
  end),
}

action "Pass" { gets = effect("discard the cards that are left, and end your turn", parts.discard_all) }

ruling "A decoy costs no card."
