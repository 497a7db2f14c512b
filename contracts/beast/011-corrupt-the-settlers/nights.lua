-- The reward of every night, which goes by the teams' influence and reaches the dead too.

local influence = require "influence"
local prizes = require "beast.shared.prizes"

local gap = influence.deficit
local make_up = per(gap, grudges(1))
local catch_up =
  one_of(make_up, effect("move up to 1 per point behind", function(me) give(me, move_up_to(value_of(gap, me))) end))

-- The usual effects give a dead figure no card.
local card_for_the_dead = effect("gain an item (a Beast: a talent)", function(me, cause)
  local deck, words = me.role == "beast" and "talent" or "item", "take a face-up card, in place of the top of the deck?"
  local market, optional = cards_of(deck .. " market"), { name = cause.name, optional = true }
  local card = choose_card(me, market, words, optional)
  trigger(gain, { by = me, deck = deck, face_up = card ~= nil, card = card or false, with = cause.name })
end)

step "Rewards" {
  text = "each night, both players of the team with less influence either gain a grudge or move up to 1 step for each "
    .. "point of the difference. Both of the team with more gain an item, or as a Beast a talent",
  run = function()
    for _, me in ipairs(game.order) do
      local if_behind = me.dead and make_up or catch_up
      local if_ahead = me.dead and card_for_the_dead or prizes.item_or_talent
      local behind = value_of(gap, me)
      if behind ~= 0 then give(me, behind > 0 and if_behind or if_ahead, "Reward") end
    end
  end,
}
