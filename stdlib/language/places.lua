-- What a function can ask about the map, and about what stands on it.

local boards = require "stdlib.boards"
local checks = require "stdlib.checks"
local core = require "stdlib.core"

---Inside a function, the place with this name or number.
---@param name string|integer
---@return Place
function place(name) return core.place(name) end

---Inside a function, how many steps lead from one place to another, or nil if no way does.
---@param from Place
---@param to Place
---@return integer?
function steps_between(from, to) return core.distance(from, to) end

---Inside a function, every place where a piece can be, going by the clues that another piece's player has,
---or with none given by those that everyone has.
---@param quarry Piece
---@param seeker Piece?
---@return Place[]
function possible_places(quarry, seeker)
  return core.possible_places(quarry, seeker and (seeker.owner or seeker).seat or true)
end

---Inside a function, the pieces in the open on a place, or only such pieces.
---@param where Place|string|integer
---@param which Filter?
---@return Piece[]
function pieces_on(where, which)
  local spot = core.class_of(where) and where or core.place(where --[[@as string]])
  local present = core.pieces_in(spot --[[@as Place]])
  return which and checks.sort(which, "filter", "`pieces_on`"):keep(present) or present
end

---Inside a function, the places to which a road leads from this one.
---@param from Place
---@return Place[]
function neighbours(from) return boards.neighbours(checks.sort(from, "place", "`neighbours`")) end

---Inside a function, where the road of this name, such as "north", leads from a place. Nil if it has none.
---@param from Place
---@param exit string
---@return Place?
function road_from(from, exit)
  return core.exit(checks.sort(from, "place", "`road_from`"), checks.sort(exit, "string", "`road_from`"))
end

---Inside a function, takes a piece off the map, for another to carry.
---@param carrier Piece
---@param load Piece
function carry(carrier, load)
  core.put(checks.sort(load, "piece", "`carry`"), checks.sort(carrier, "piece", "`carry`"))
  core.log("{1} now carries {2}.", carrier, load)
end

---Inside a function, the pieces that a piece carries.
---@param carrier Piece
---@return Piece[]
function carried_by(carrier) return core.pieces_in(checks.sort(carrier, "piece", "`carried_by`")) end
