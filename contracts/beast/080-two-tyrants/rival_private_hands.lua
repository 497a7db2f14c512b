-- Hunters who may not see each other's cards, and who share out items that all of them have seen.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local markets = require "beast.rules.markets"
local wording = require "beast.rules.wording"

local private = {}

---Inside a function, once the characters are chosen: from now on only its own seat sees a hunter's hand.
function private.close_hands()
  for _, it in ipairs(figures.players "hunter") do
    local closed = core.add_pile(it.kind .. "'s closed hand", it.seat)
    decks.move_all(it.hand, closed)
    it.hand = closed
  end
end

---An effect: the hunters look at so many items from the deck, and the first of them says who gets each.
---@param count integer
---@return Effect
function private.share_items(count)
  return effect(("the hunters draw %d items and share them out as they like"):format(count), function(_, cause)
    local team = figures.players "hunter"
    local drawn = core.add_pile("items to share", team[1].team)
    for _ = 1, count do
      markets.draw("item", drawn, team[1].team)
    end
    core.tell(team[1].team, "The items to share out are {1}.", core.cards(drawn))
    while drawn.size > 0 do
      local taker = choosing.one(team[1], team, "who gets an item next?", cause) --[[@as Piece]]
      local query = { kind = "card", text = "Take which item?", label = wording.label, seen_by = taker.team }
      query.options = core.distinct(core.cards(drawn))
      core.move_card(asking.ask(taker, query), taker.hand, taker.team)
      core.log("{1} takes one of the items.", taker)
    end
  end)
end

return private
