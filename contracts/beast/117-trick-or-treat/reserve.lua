-- The pieces beside the board, which go onto the map and come back.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local text = require "stdlib.text"

local reserve = {}

---@return Pile
local function stock() return decks.pile("the reserve", true) end

---@param count integer
---@param kind string
local function set_aside(count, kind)
  for _ = 1, count do
    core.add_piece(kind, stock())
  end
end

reserve.fill = effect("put 7 farmers, 7 nobles, 2 crowds of kids and 14 closed doors beside the board", function()
  set_aside(7, "farmer")
  set_aside(7, "noble")
  set_aside(2, "crowd of kids")
  set_aside(14, "closed door")
end)

---Inside a function, how many such pieces are set aside now.
---@param which Filter
---@return integer
function reserve.count(which)
  local held = core.pile "the reserve"
  return held and #which:keep(core.pieces_in(held)) or 0
end

---Inside a function, puts one such piece from the reserve on a location, if one is left.
---@param which Filter
---@param where Place
function reserve.put(which, where)
  local taken = which:keep(core.pieces_in(stock()))[1]
  if not taken then return end
  core.put(taken, where)
  announce("{1} is put on {2}.", text.capital(text.a(taken.name)), where)
  events.raise(placement, { of = taken, at = where })
end

---Inside a function, takes every such piece off the map and back into the reserve.
---@param which Filter
function reserve.recall(which)
  for _, found in ipairs(which:all()) do
    core.put(found, stock())
  end
end

return reserve
