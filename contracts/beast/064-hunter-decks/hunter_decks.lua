-- A hunter's hand is a shuffled deck: how it is filled, and how it is played.

local decks = require "stdlib.decks"
local solo_cards = require "beast.shared.solo_cards"

drop_step "Deal"
step "Draft" {
  text = "The Beast gets a random action card, keeps one of 3 and one of 2, and gets another at random. The 3 that it "
    .. "turned down and 5 more are shuffled, and 4 go into each hunter's deck, with its abilities and items",
  run = function()
    local deck, team = "action deck", hunters:all()
    local theirs = decks.pile("the hunters' action cards", false)
    solo_cards.shuffle()
    for _, size in ipairs { 1, 3, 2, 1 } do
      local pack = { size = size, words = "keep which card?", leftovers = theirs, in_secret = true }
      solo_cards.keep_some(the_beast:first(), pack)
    end
    for _ = 1, 5 do
      draw_card(deck, theirs)
    end
    for nth = 1, theirs.size do
      draw_card(theirs, team[(nth - 1) % #team + 1].hand)
    end
    move_cards(deck, "unused action cards")
  end,
}

local turned_up = any_card:that("is turned up", function(it) return table.find(cards_of "cards being played", it) end)

---@param me Piece
local function play_top(me)
  local top = me.at and draw_card(me.hand, "cards being played")
  if not top then return end
  announce("{1} plays {2}.", me, top)
  trigger(play, { by = me, card = top, answering = false })
  if is(top, turned_up) then discard_card(top) end
end

local with_cards = hunter:that("has cards", at_least(1, cards_held))

action "Draw" {
  who = with_cards:called "hunter",
  gets = effect("play the top 2 cards of your deck, whatever their colours, costs and conditions", function(me)
    for _ = 1, math.min(2, me.hand.size) do
      play_top(me)
    end
  end),
}

rule "A hunter's cards form a shuffled deck. It can only Draw, and passes once that is empty. Hunters collect no grudges, pay for nothing and buy no upgrades" {
  forbid(play { by = hunter, card = any_card:except(turned_up) }),
  forbid(reacting { by = hunter }),
  forbid(act { by = hunter, action = "Flee" }),
  forbid(act { by = with_cards, action = "Pass" }),
  forbid(purchase { by = hunter }),
}
rule "No items lie face up. Any card that a hunter gains or takes is shuffled into its deck" {
  market_size { deck = "item", is = 0 },
}
