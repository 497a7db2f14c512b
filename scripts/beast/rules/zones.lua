-- "Your zone". The centre lies in several, and a hidden Beast's zone is a secret.

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local zones = {}

---Private.
---@class Piece
---@field zone string The zone that was fixed for the card that it is playing.

things.fields("piece", { zone = false })

---The names of all zones.
---@return string[]
function zones.all()
  return lists.map(board.zones, function(zone) return zone.name end)
end

---Inside a function, the zones that a location lies in.
---@param place Place
---@return string[]
function zones.of(place)
  local names = {}
  for _, zone in ipairs(board.zones) do
    if core.is(place, zone.name) then names[#names + 1] = zone.name end
  end
  return names
end

---Inside a function, the names of the zones that a location lies in.
---@param where Place
---@return string[]
function zones_of(where) return zones.of(checks.sort(where, "place", "`zones_of`")) end

---The zone that a card of this piece means. For a hidden piece it is a secret.
---@param me Piece
---@return string
function zones.fix(me)
  local it = { by = me, zone = zones.of(me.at)[1] }
  events.raise(zone_choice, it)
  return it.zone
end

rule "On the centre, the player picks one of its zones" {
  before = zone_choice,
  run = function(it)
    local hidden = it.by.hidden
    it.zone = asking.ask(it.by, {
      kind = "zone",
      text = "Which is your zone?",
      options = zones.of(it.by.at),
      public = not hidden,
      seen_by = hidden and figures.confidants(it.by) or true,
    })
  end,
}

---Works something out from a piece's zone, and lets everyone know the result.
---@generic T
---@param me Piece
---@param measure fun(zone: string): T
---@return T
function zones.disclose(me, measure)
  local answer = measure(zones.fix(me))
  if me.hidden then
    local places = {}
    for _, zone in ipairs(board.zones) do
      if measure(zone.name) == answer then lists.extend(places, core.places(zone.name)) end
    end
    core.confine(me, places, true)
  end
  return answer
end

---Inside a function, works something out from the name of a piece's zone, and lets everyone know the result. On the
---centre, its player first picks a zone.
---@generic T
---@param who Piece
---@param measure fun(zone: string): T
---@return T
function disclose_zone(who, measure)
  return zones.disclose(
    checks.sort(who, "piece", "`disclose_zone`"),
    checks.sort(measure, "function", "`disclose_zone`")
  )
end

---A location in your zone. Outside `in_your_zone`, the centre counts all its zones.
your_zone = filters.new {
  class = "place",
  one = "your zone",
  many = "your zone",
  test = function(place, you)
    if not you or not you.at then return false end
    if you.zone then return core.is(place, you.zone) end
    return lists.find(zones.of(you.at), function(zone) return core.is(place, zone) end)
  end,
}

---Fixes `your_zone`, for all to know, and then runs the effects.
---@param what Effect|Effect[]
---@return Effect
function in_your_zone(what)
  local given = effects.from(what, "`in_your_zone`")
  return effects.new {
    text = given.text,
    gist = given.gist,
    asks = true,
    on_map = true,
    run = function(me, cause)
      me.zone = zones.disclose(me, tostring)
      effects.perform(given, me, cause)
      me.zone = nil
    end,
  }
end

return zones
