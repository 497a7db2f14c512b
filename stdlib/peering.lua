-- Finding out what a test depends on: a secret, or nothing but the game's options.

local core = require "stdlib.core"
local lists = require "stdlib.lists"

local peering = {}

local begin_peering, end_peering = core.begin_peering, core.end_peering

---Runs a test that changes nothing, and reports which secrets it has read.
---@param seat Seat? Whose knowledge matters, if not the public's.
---@param test function
---@param ... any
---@return any result
---@return integer? unknown_to The seats that do not know everything that it has read, if there are any.
---@return (Piece|boolean)? unknown The first thing that the seat does not know: a piece's place, or true for another.
function peering.run(seat, test, ...)
  begin_peering(seat)
  local result = test(...)
  return result, end_peering()
end

---Whether a test reads anything that not everyone knows. That is the same wherever things are hidden.
---@param test function
---@param ... any
---@return boolean
function peering.is_secret(test, ...) return select(2, peering.run(nil, test, ...)) ~= nil end

---The places where a hidden piece can be, for all that a seat knows, on which a test might give this answer.
---@param piece Piece
---@param seat Seat?
---@param answer boolean
---@param test function
---@param ... any
---@return Place[]
function peering.places_where(piece, seat, answer, test, ...)
  local arguments = table.pack(...)
  local places = lists.filter(core.possible_places(piece, seat or true), function(place)
    core.as_if(piece, place)
    local result, _, unknown = peering.run(seat, test, table.unpack(arguments, 1, arguments.n))
    return unknown or (result and true or false) == answer
  end)
  core.as_if()
  return places
end

---Whether a test might hold, for all that a seat knows. If it depends on any secret, the next menu is shown even with
---one option, since skipping it would tell the others something.
---@param seat Seat
---@param test function
---@param ... any
---@return any
function peering.might_hold(seat, test, ...)
  -- This is `peering.run` written out, since it runs for each action of each menu.
  begin_peering(seat)
  local result = test(...)
  local unknown_to, unknown = end_peering()
  if unknown_to then core.keep_asking() end
  if not unknown then return result end
  return unknown == true or peering.places_where(unknown --[[@as Piece]], seat, true, test, ...)[1]
end

---Runs a test, and lets everyone know the result. If that hangs on a hidden piece's place, it is a clue.
---@param test function
---@param ... any
---@return boolean? holds Nil if everyone knew already.
function peering.disclose(test, ...)
  local result, unknown_to, unknown = peering.run(nil, test, ...)
  if not unknown_to then return nil end
  local holds = result and true or false
  core.disclose_result(unknown_to, holds)
  if type(unknown) ~= "boolean" then
    local piece = unknown --[[@as Piece]]
    core.confine(piece, peering.places_where(piece, nil, holds, test, ...), true)
  end
  return holds
end

---What a measure gives for a piece, when everyone will see what comes of it. For a hidden piece that is a clue.
---@generic T
---@param piece any
---@param measure fun(piece: any): T A plain value, or a list of things.
---@return T
function peering.openly(piece, measure)
  local result = measure(piece)
  if core.edition == 1 or core.class_of(piece) ~= "piece" or not piece.hidden then return result end
  peering.disclose(function()
    local other = measure(piece)
    if type(result) ~= "table" then return other == result end
    return #other == #result and not lists.find(other, function(it) return not table.find(result, it) end)
  end)
  return result
end

---The same for what a filter picks.
---@param piece any
---@param which Filter
---@return any[]
function peering.picked(piece, which)
  return peering.openly(piece, function(reader) return which:all(reader) end)
end

---The same test, but passed wherever it hangs on a hidden piece's place, since a menu that followed it would tell.
---@param test fun(piece: any): any
---@return fun(piece: any): any
function peering.unless_secret(test)
  return function(piece)
    local is_hidden = core.edition > 1 and core.class_of(piece) == "piece" and piece.hidden
    return is_hidden and peering.is_secret(test, piece) or test(piece)
  end
end

---All that a list might hold, for all that everyone knows, given what it does hold.
---@generic T
---@param make fun(): T[]
---@return T[] list
---@return T[] possible
function peering.all_possible(make)
  local list, _, unknown = peering.run(nil, make)
  if core.class_of(unknown) ~= "piece" then return list, list end
  ---@cast unknown Piece
  local possible, is_listed = {}, {}
  for _, place in ipairs(core.possible_places(unknown, true)) do
    core.as_if(unknown, place)
    for _, item in ipairs(make()) do
      possible[#possible + 1], is_listed[item] = not is_listed[item] and item or nil, true
    end
  end
  core.as_if()
  return list, possible
end

---Whether the options and the number of players alone make a test fail, whatever happens in the game.
---@param test function? It gets a made-up piece for each of its two arguments.
---@return boolean
function peering.is_ruled_out(test)
  if not test or core.edition == 1 then return false end
  local nobody = core.begin_settings()
  local is_settled, holds = core.coroutine.resume(core.coroutine.create(test), nobody, nobody)
  core.end_settings()
  return is_settled and not holds
end

return peering
