-- Figures that leave the map for a while without dying. They keep their cards and grudges.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local filters = require "stdlib.filters"
local text = require "stdlib.text"
local things = require "stdlib.things"

local time_out = {}

---@class Piece
---@field was_out boolean It has been sent out at some time.

things.fields("piece", { was_out = false })

local BENCH = "time-out"

---@param test Test
---@param one string
---@param many string
---@return Filter
local function figures_that(test, one, many)
  local function among() return core.all_pieces "figure" end
  return filters.new { class = "piece", one = one, many = many, test = test, among = among }
end

---A figure that is out now. It is back once it is put on the map.
time_out.now = figures_that(
  function(it) return it.inside and it.inside == core.pile(BENCH) end,
  "figure that is out",
  "figures that are out"
)

---A figure that is out, or has been.
time_out.ever = figures_that(
  function(it) return it.was_out end,
  "figure that has been out",
  "figures that have been out"
)

---Inside a function, sends a figure out.
---@param who Piece
function time_out.send(who)
  core.put(who, decks.pile(BENCH, true))
  who.was_out = true
end

display.panel("Out", function()
  local ever = time_out.ever:all()
  if not ever[1] then return {} end
  local now = time_out.now:all()
  return {
    { lead = "Now:", text = now[1] and text.list(now) or "nobody" },
    { lead = "So far:", text = text.list(ever) },
  }
end)

return time_out
