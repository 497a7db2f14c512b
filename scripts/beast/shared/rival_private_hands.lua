-- Hunters who may not see each other's cards, and who share out items that all of them have seen.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local markets = require "beast.rules.markets"
local piles = require "beast.rules.piles"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

local private = {}

---@class Piece
---@field drawing boolean It is taking a card that its team mates may not see.

things.fields("piece", { drawing = false })

---Inside a function, once the characters are chosen: from now on only its own seat sees a hunter's hand.
function private.close_hands()
  for _, it in ipairs(figures.players "hunter") do
    local closed = core.add_pile(it.kind .. "'s closed hand", it.seat)
    piles.move_all(it.hand, closed)
    it.hand = closed
  end
end

local usual_confidants = figures.confidants

---@param actor Piece
---@return Audience
local function confidants(actor)
  local is_alone = actor.drawing and actor.role == "hunter" and not actor.controller
  return is_alone and actor.seat or usual_confidants(actor)
end
figures.confidants = confidants

---Runs something that puts a card into a hand, which would usually be shown to the whole team.
---@param me Piece
---@param run function
---@param ... any
---@return any
local function unseen(me, run, ...)
  me.drawing = true
  local result = run(...)
  me.drawing = nil
  return result
end

local usual_gain = assert(gain.happens)
gain.happens = function(it) unseen(it.by, usual_gain, it) end

for _, taking in ipairs { take_unused_action, draw_unused_action } do
  local usual = taking.run
  taking.run = function(me, cause) return unseen(me, usual, me, cause) end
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
