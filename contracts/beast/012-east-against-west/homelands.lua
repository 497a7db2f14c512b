-- A map that is divided among the teams, with pieces that belong to the team on whose land they start.

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"
local things = require "stdlib.things"
local zones = require "beast.rules.zones"

local homelands = {}

---@class Seat
---@field homeland string The name of its team's land.

things.fields("seat", { homeland = false })

---The zones of each land, by its name.
---@type table<string, string[]>
local lands = {}

---@param team string
---@return Seat[]
local function seats_of(team)
  return lists.filter(core.seats(), function(chair) return chair.team == team end)
end

---@param name string
---@return string
local function land_label(name) return ("%s (%s)"):format(name, text.list(lands[name])) end

local function claim_lands()
  local free = lists.keys(lands)
  for _, chair in ipairs(core.seats()) do
    if not chair.homeland then
      local query = { kind = "choice", text = "Choose your team's land", label = land_label, public = true }
      query.options = free
      local name = asking.ask(chair, query) or checks.fail("No land is left for the team '%s'.", chair.team)
      free = lists.without(free, name)
      for _, mate in ipairs(seats_of(chair.team)) do
        mate.homeland = name
      end
      core.log("The team {1} holds the {2}.", chair.team, land_label(name))
    end
  end
end

---Divides the map by zones: `homelands.divide { North = { "Barum", "Vildmark" }, South = { ... } }`. Before the
---characters are chosen, the first seat of each team picks a land for it.
---@param given table<string, string[]>
function homelands.divide(given)
  checks.at_top "homelands.divide"
  for _, name in ipairs(lists.keys(checks.sort(given, "table", "`homelands.divide`"))) do
    checks.declare("land", name)
    lands[name] = lists.map(
      checks.sort(given[name], "table", "A land"),
      function(zone) return checks.name("zone", zone) end
    )
  end
  step "Claim the lands" { before = "Choose characters", run = claim_lands }
end

---@param place Place
---@param land string
---@return boolean
local function lies_in(place, land)
  return not lists.find(zones.of(place), function(zone) return not table.find(lands[land], zone) end)
end

---A location in your team's land. One that lies in several lands is nobody's.
homelands.yours = filters.new {
  class = "place",
  one = "your land",
  many = "your land",
  test = function(place, you) return you and lies_in(place, asking.seat_of(you).homeland) end,
}

---An effect: the first player of the team that holds this land gets the effects.
---@param land string
---@param what Effect|Effect[]
---@return Effect
function homelands.holder_of(land, what)
  checks.name("land", land)
  local given = effects.from(what, "`homelands.holder_of`")
  return effect(("the %s team must %s"):format(land, given.text), function(_, cause)
    local holder = lists.find(game.order, function(player) return player.seat.homeland == land end)
    return holder ~= nil and given.run(holder, cause)
  end)
end

---An effect: choose such a piece. It leaves the game, and a settlement with a new piece takes its place.
---@param which Filter
---@param kind Filter
---@return Effect
function homelands.found_settlement(which, kind)
  which = filters.from(which, "piece", "`homelands.found_settlement`")
  local name = pieces.kind_of(kind, "`homelands.found_settlement`")
  local words = ("replace %s with a settlement and %s"):format(text.a(which.one), text.a(name))
  return effect(words, function(me, cause)
    local sites = core.distinct(lists.map(which:all(me), function(it) return it.at end))
    local site = choosing.one(me, sites, "found a settlement where?", cause)
    if not site then return false end
    remove_from_game(which:keep(core.pieces_in(site), me)[1])
    events.raise(habitat_change, { by = me, at = site, into = "settlement", with = cause.name })
    core.log("{1} becomes a settlement.", site)
    board.add(name, site, nil, cause)
  end)
end

---An effect: each such piece joins the team on whose land it stands, for good, as a `friend` or an `enemy`.
---@param which Filter
---@return Effect
function homelands.enlist(which)
  which = filters.from(which, "piece", "`homelands.enlist`")
  return effect(("each %s joins the team whose land it is on"):format(which.one), function(me)
    for _, it in ipairs(which:all(me)) do
      local holder = lists.find(core.seats(), function(chair) return lies_in(it.at, chair.homeland) end)
      if holder then it.team = holder.team end
    end
  end)
end

---@param chair Seat
---@return Line
local function team_line(chair)
  local members = lists.filter(game.order, function(it) return it.team == chair.team end)
  local names = lists.map(members, function(it) return it.name end)
  for _, it in ipairs(core.pieces "being") do
    if it.team == chair.team and not it.seat and not it.owner then
      table.insert(names, ("%s on %d"):format(it.name, it.at.number))
    end
  end
  return { lead = chair.homeland .. ":", text = table.concat(names, ", ") }
end

display.panel("Teams", function()
  local firsts = lists.filter(
    core.seats(),
    function(chair) return chair.homeland and seats_of(chair.team)[1] == chair end
  )
  return lists.map(firsts, team_line)
end)

return homelands
