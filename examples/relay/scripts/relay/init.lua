-- Relay: each runner holds two hidden cards, and plays one a turn to run that far along a track.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local tables = require "stdlib.tables"
local things = require "stdlib.things"

local CARDS = tables.read("scripts/relay/cards.toml", { each = { fields = { pace = "count", copies = "count" } } })
for name, printed in pairs(CARDS) do
  things.kind("card", name, printed)
end

---@class Card
---@field pace integer

---@class Piece
---@field hand Pile

things.kind("piece", "runner", { runner = true, hand = false })

---A player's piece.
runner = filters.tagged("piece", "runner")

---A runner runs so many places.
stride = events.new("stride", { fields = { by = "piece", pace = "number" }, actor = "by" })

function stride.happens(it)
  core.put(it.by, core.place(math.max(1, math.min(it.by.at.number + it.pace, #core.places()))))
  announce("{1} runs to {2}.", it.by, it.by.at)
end

step "Game" {
  run = function()
    local start = core.add_place("Start", 0, 0)
    for column = 1, 9 do
      core.set_exit(core.place(column), "on", core.add_place(nil, column, 0))
    end
    local seats = { core.add_seat("red", "red"), core.add_seat("blue", "blue") }
    local deck = core.add_pile("deck", false)
    decks.fill(deck, "pace", CARDS)
    for _, seat in ipairs(seats) do
      local me = core.add_piece("runner", start)
      me.name, me.seat, me.hand = seat.name:upper(), seat, core.add_pile(seat.name .. " hand", seat)
      core.draw(deck, me.hand)
    end
    schedule("Turn", runner:all()[1])
  end,
}

step "Turn" {
  ---@param me Piece
  run = function(me)
    core.draw(decks.pile "deck", me.hand)
    local card = ask(me, "Play which card?", core.cards(me.hand))
    core.move_card(card, decks.pile "deck", true)
    events.raise(stride, { by = me, pace = card.pace })
    schedule("Turn", runner:except(me):all()[1])
  end,
}

---Adds ways for a runner to win.
---@param parts Condition[]
function you_win(parts) endings.add("A runner", core.pieces, parts, "you_win") end

---@type Ruleset
return { complete = function(header) header.players = 2 end }
