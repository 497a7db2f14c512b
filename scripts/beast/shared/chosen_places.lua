-- Locations within so many steps, and new pieces on one that a player chooses.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

local chosen_places = {}

---The locations within so many steps of such a location, or of `you`. Choosing one near a hidden piece is a clue.
---@param steps integer
---@param centre Filter
---@return Filter
function chosen_places.within(steps, centre)
  checks.count(steps, "`within`")
  local towns = centre ~= you and filters.from(centre, "place", "`within`") or nil
  local words = (" within %s of %s"):format(text.count(steps, "step"), towns and text.a(towns.one) or "you")
  return filters.new {
    class = "place",
    one = "location" .. words,
    many = "locations" .. words,
    reach = not towns and steps or nil,
    test = function(spot, me)
      local starts = towns and towns:all(me) or { me and me.at }
      return lists.find(starts, function(start) return (core.distance(start, spot) or math.huge) <= steps end)
    end,
  }
end

---An effect: choose such a location, and a new piece of this kind appears there.
---@param kind Filter
---@param where Filter
---@return Effect
function chosen_places.put(kind, where)
  local name, places = pieces.kind_of(kind, "`put`"), filters.from(where, "place", "`put`")
  local words = ("put %s where?"):format(text.a(name))
  return effects.new {
    text = ("put %s on %s"):format(text.a(name), text.a(places.one)),
    asks = true,
    run = function(me, cause)
      local spot = choosing.one(me, places:all(me), words, cause, places.reach)
      return spot ~= nil and board.add(name, spot, nil, cause)
    end,
  }
end

return chosen_places
