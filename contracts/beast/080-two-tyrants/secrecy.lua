-- Hunters who may not see each other's cards, and who share out items that all of them have seen.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local markets = require "beast.rules.markets"
local wording = require "beast.rules.wording"

local secrecy = {}

local ITEMS = 4

---From now on, only its own seat sees a hunter's hand.
function secrecy.close_hands()
  for _, it in ipairs(figures.players "hunter") do
    local closed = core.add_pile(it.kind .. "'s closed hand", it.seat)
    decks.move_all(it.hand, closed)
    it.hand = closed
  end
end

secrecy.share_items = effect(
  ("the hunters draw %d items and share them out as they like"):format(ITEMS),
  function(_, cause)
    local team = figures.players "hunter"
    local drawn = core.add_pile("items to share", team[1].team)
    for _ = 1, ITEMS do
      markets.draw("item", drawn, team[1].team)
    end
    core.tell(team[1].team, "The items to share out are {1}.", core.cards(drawn))
    while drawn.size > 0 do
      local taker = choosing.one(team[1], team, "who gets an item next?", cause) --[[@as Piece]]
      local query = { kind = "card", text = "Take which item?", label = wording.label, seen_by = taker.team }
      query.options = core.distinct(core.cards(drawn))
      core.move_card(asking.ask(taker, query), taker.hand, taker.team)
      announce("{1} takes one of the items.", taker)
    end
  end
)

return secrecy
