-- The whole way that each Beast has gone, for the end of the game.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local true_path = {}

---One hidden walk. It is noted only as it comes to light.
---@alias Stretch { of: Piece, day: integer, places: Place[] }

---Private.
---@class Game
---@field stretches Stretch[]

things.fields("game", { stretches = {} })

---@param quarry Piece
local function note_walk(quarry)
  local _, places = core.walk(quarry)
  if not places or not places[1] then return end
  local stretch = { of = quarry, day = math.max(1, game.round), places = lists.extend({ quarry.last_seen }, places) }
  game.stretches = lists.with(game.stretches, stretch)
end

rule "The companion notes each walk that comes to light" { before = reveal, run = function(it) note_walk(it.of) end }

---Brings the walks that are still hidden to light. No trap springs, since the game is over.
function true_path.finish()
  for _, quarry in ipairs(beast:hidden():all()) do
    note_walk(quarry)
    core.reveal(quarry)
    core.log("{1} was on {2}.", quarry, quarry.at)
  end
end

---@return Line[]
function true_path.lines()
  return lists.map(game.stretches, function(it)
    local numbers = lists.map(it.places, function(place) return place.number end)
    return { lead = ("%s, seen on day %d:"):format(it.of.name, it.day), text = table.concat(numbers, " → ") }
  end)
end

---@return Place[][]
function true_path.routes()
  return lists.map(game.stretches, function(it) return it.places end)
end

return true_path
