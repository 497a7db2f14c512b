-- What becomes of Vintervik, and the boars that come back from a limited stock.

local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"

local land = {}

land.overgrow_vintervik = effect("Vintervik gets a random wild habitat that is no Beast's", function(_, cause)
  local free = { "forest", "swamp", "caves" }
  for _, it in ipairs(game.order) do
    free = lists.without(free, it.habitat)
  end
  local into = free[free[2] and roll(#free) or 1]
  if into and events.raise(habitat_change, { at = place "Vintervik", into = into, with = cause.name }) then
    announce("{1} becomes {2}.", place "Vintervik", into)
  end
end)

-- Dead boars do not go back to the stock.
local BOARS = 18

local empty_lair = any_place:that(
  "",
  function(it) return board.places[it.number].piece == "boar" and core.count_in(it) == 0 end
)

land.restock = effect("put a boar on each empty location that shows one", function(me, cause)
  for left = BOARS - #core.all_pieces "boar", 1, -1 do
    local empty = empty_lair:all()
    local where = #empty > left and choosing.one(me, empty, "put a boar where?", cause) or empty[1]
    if where then board.add("boar", where, nil, cause) end
  end
end)

return land
