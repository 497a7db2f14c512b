-- A limited stock of pieces beside the board, which go onto the map and come back.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

local reserve = {}

---@return Pile
local function stock() return decks.pile("the reserve", true) end

---An effect: so many new pieces are set aside, as in `set_aside(7, noble)`.
---@param count integer
---@param kind Filter
---@return Effect
function reserve.set_aside(count, kind)
  local name = pieces.kind_of(kind, "`set_aside`")
  return effect("set aside " .. text.some(checks.count(count, "`set_aside`"), kind.one, kind.many), function()
    for _ = 1, count do
      core.add_piece(name, stock())
    end
  end)
end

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
  core.log("{1} is put on {2}.", text.capital(text.a(taken.name)), where)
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
