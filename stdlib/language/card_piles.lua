-- Handling cards inside a function. A pile is given as itself, such as a hand, or by its name.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local filters = require "stdlib.filters"

---Whether each pile that a contract has declared lies face up.
---@type table<string, boolean>
local is_face_up = {}

---Declares a pile of cards of your own, which starts empty, and gives its name.
---@param name string
---@param side "face up"|"face down"
---@return string
function card_pile(name, side)
  checks.at_top "card_pile"
  checks.once(("the pile '%s'"):format(checks.sort(name, "string", "`card_pile`")), "Give this one another name.")
  if side ~= "face up" and side ~= "face down" then
    checks.fail '`card_pile` needs "face up" or "face down" after the name.'
  end
  is_face_up[name] = side == "face up"
  return name
end

---@param given Pile|string
---@param what string
---@return Pile
local function pile_from(given, what)
  if type(checks.sort(given, "pile|string", what)) ~= "string" then
    return given --[[@as Pile]]
  end
  return decks.pile(given --[[@as string]], is_face_up[given])
end

---Inside a function, the cards of a pile, or only such cards: `cards_of("item deck", trap_card)`. What is worked out from
---cards that some cannot see must not show.
---@param where Pile|string
---@param which (Filter|string)?
---@return Card[]
function cards_of(where, which)
  -- A pile is made when it is first used, and a test or a panel cannot make one.
  if
    is_face_up[where] ~= nil and not core.pile(where --[[@as string]])
  then
    return {}
  end
  local cards = core.cards(pile_from(where, "`cards_of`"))
  return which and filters.from(which, "card", "`cards_of`"):keep(cards) or cards
end

---Inside a function, moves a card. Those who see either pile see which it is, or with "openly" everyone does. "top" and
---"bottom" stack it on a deck, which otherwise has no order.
---@param card Card
---@param to Pile|string
---@param how ("openly"|"top"|"bottom")?
function move_card(card, to, how)
  local pile = pile_from(to, "`move_card`")
  checks.sort(card, "card", "`move_card`")
  if how == "top" or how == "bottom" then
    return core.stack_card(card, pile, how --[[@as "top"]])
  end
  if how and how ~= "openly" then checks.fail '`move_card` takes "openly", "top" or "bottom" after the pile.' end
  core.move_card(card, pile, how and true)
end

---Inside a function, moves all the cards of one pile to another.
---@param from Pile|string
---@param to Pile|string
function move_cards(from, to) decks.move_all(pile_from(from, "`move_cards`"), pile_from(to, "`move_cards`")) end

---Inside a function, moves the top card of one pile to another, and gives it. Nil if there is none.
---@param from Pile|string
---@param to Pile|string
---@param how "openly"? Everyone sees it.
---@return Card?
function draw_card(from, to, how)
  if how and how ~= "openly" then checks.fail '`draw_card` takes only "openly" after the piles.' end
  return core.draw(pile_from(from, "`draw_card`"), pile_from(to, "`draw_card`"), nil, how and true)
end
