-- Hunters who may not see each other's cards, and who share out items that all of them have seen.

local core = require "stdlib.core"

local secrecy = {}

local ITEMS = 4
local SHARING = ("the hunters draw %d items and share them out as they like"):format(ITEMS)

---From now on, only its own seat sees a hunter's hand.
function secrecy.close_hands()
  for _, it in ipairs(hunter:keep(game.order)) do
    local closed = core.add_pile(it.kind .. "'s closed hand", it.seat)
    move_cards(it.hand, closed)
    it.hand = closed
  end
end

secrecy.share_items = effect(SHARING, function(_, cause)
  local team = hunter:keep(game.order)
  local drawn = core.add_pile("items to share", team[1].team)
  for _ = 1, ITEMS do
    draw_card("item deck", drawn)
  end
  tell(team[1], "The items to share out are {1}.", cards_of(drawn))
  while drawn.size > 0 do
    local taker = choose_one(team[1], team, "who gets an item next?", cause)
    local item = assert(choose_card(taker, cards_of(drawn), "take which item?", cause, "secretly"))
    move_card(item, taker.hand)
    announce("{1} takes one of the items.", taker)
  end
end)

return secrecy
