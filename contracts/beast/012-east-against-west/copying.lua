-- No action card is unused, so what would take one copies a card of the hand instead.

local show_and_copy = effect("show an action card from your hand and copy its effect", function(me, cause)
  if not me.at or value_of(action_cards_held, me) == 0 then return false end
  local usable = action_card:where(function(card)
    -- A card that copied itself would never end.
    return card.name ~= cause.name and (card.only_when == false or holds(card.only_when, me))
  end)
  -- This asks even if no card will do, which keeps that a secret.
  local copied = choose_card(me, usable:keep(cards_of(me.hand)), "copy which card?", cause)
  if not copied then return false end
  move_card(copied, me.hand, "openly")
  announce("{1} shows {2}, and copies it.", me, copied)
  resolve_card(me, copied)
end)
local copy = show_and_copy:skippable():offered_if(at_least(1, action_cards_held))

local VISIONS = "Tormenting Visions shows and copies an action card of Helga's hand, in place of taking an unused one"

rule(VISIONS) {
  switched = true,
  after = dawn,
  gets = may(at_the_price_of(suffer(1), copy)):titled "Tormenting Visions",
}
upgrade "Tormenting Visions" {
  text = "after dawn, you may suffer a wound to show an action card from your hand and copy its effect",
  now = must(switch_on(VISIONS)),
}
card "Animate" { hunter = copy, beast = { summon(1), copy } }
