-- Animals and settlers that run away by themselves, and the trails that they leave. All work inside a function.

local auto_walking = require "beast.shared.auto_walking"
local core = require "stdlib.core"

local flight = {}

local OPPOSITE = { north = "south", east = "west", south = "north", west = "east" }

---Where a road leads from a place, if there is one: `flight.beyond(spot, "north")`.
flight.beyond = core.exit

---A piece draws a movement card, and follows it if there is such a road.
---@param me Piece
---@param cause Cause
function flight.bolt(me, cause)
  if me.at then auto_walking.step(me, auto_walking.draw_card(me), cause) end
end

---A piece takes the exit opposite to the one that leads to a danger, if it has both.
---@param me Piece
---@param danger Place
---@param cause Cause
function flight.shy_from(me, danger, cause)
  if not me.at then return end
  local exits, places = core.exits(me.at)
  local nth = table.find(places, danger)
  if nth then auto_walking.step(me, OPPOSITE[exits[nth]], cause) end
end

---Puts down a trail token that belongs to a piece.
---@param me Piece
---@param where Place
function flight.leave_trail(me, where) core.add_piece("trail", where).owner = me end

---Removes the trail tokens of such pieces.
---@param whose Filter
function flight.clear_trails(whose)
  for _, token in ipairs(trail:of(whose):all()) do
    core.destroy(token)
  end
end

return flight
