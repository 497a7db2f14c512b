-- Relay: each runner holds two hidden cards, and plays one a turn to run that far along a track.

local core = require "stdlib.core"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local things = require "stdlib.things"

local PACES = { Walk = 1, Jog = 2, Sprint = 3 }
for name, pace in pairs(PACES) do
  things.kind("card", name, { pace = pace })
end
things.kind("piece", "runner", { runner = true, hand = false })
runner = filters.tagged("piece", "runner")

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
    for nth = 1, 12 do
      core.add_card(({ "Walk", "Jog", "Sprint" })[nth % 3 + 1], "pace", deck)
    end
    for _, seat in ipairs(seats) do
      local me = core.add_piece("runner", start)
      me.name, me.seat, me.hand = seat.name:upper(), seat, core.add_pile(seat.name .. " hand", seat)
      core.draw(deck, me.hand)
    end
    schedule("Turn", runner:all()[1])
  end,
}

step "Turn" {
  run = function(me)
    core.draw(core.pile "deck", me.hand)
    local card = ask(me, "Play which card?", core.cards(me.hand))
    core.move_card(card, core.pile "deck", true)
    events.raise(stride, { by = me, pace = card.pace })
    schedule("Turn", runner:except(me):all()[1])
  end,
}

function you_win(parts) endings.add("A runner", core.pieces, parts, "you_win") end

return { complete = function(header) header.players = 2 end }
