-- A spooked hunter leaves the map for the round without dying, and keeps their cards and candy.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local text = require "stdlib.text"

local spooked = {}

local BENCH = "time-out"
local once_spooked = mark("spooked"):unlisted()

---A hunter who is out now. They are back once they are put on the map.
spooked.now = hunters
  :that("", function(it) return it.inside and it.inside == core.pile(BENCH) end)
  :called("hunter spooked in one round", "hunters spooked in one round")

spooked.ever =
  hunters:that("", once_spooked.pieces.test):called("hunter spooked so far", "different hunters spooked in the game")

---@param victim Piece
function spooked.send_out(victim)
  announce("{1} is spooked, and is out for the round.", victim)
  core.put(victim, decks.pile(BENCH, true))
  once_spooked:set(victim, true)
end

display.panel("Out", function()
  local ever = spooked.ever:all()
  if not ever[1] then return {} end
  local now = spooked.now:all()
  return {
    { lead = "Now:", text = now[1] and text.list(now) or "nobody" },
    { lead = "So far:", text = text.list(ever) },
  }
end)

return spooked
