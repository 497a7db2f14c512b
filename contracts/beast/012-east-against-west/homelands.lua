-- The two halves of the map, and the settlers that belong to the team on whose half they start.

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local zones = require "beast.rules.zones"

local homelands = {}

---@class Seat
---@field homeland string The name of its team's land.

things.fields("seat", { homeland = false })

---The zones of each land, by its name.
local LANDS = { West = { "Barum", "New Elda" }, East = { "Vildmark", "Jarlland" } }

---@param team string
---@return Seat[]
local function seats_of(team)
  return lists.filter(core.seats(), function(chair) return chair.team == team end)
end

---@param name string
---@return string
local function land_label(name) return ("%s (%s)"):format(name, text.list(LANDS[name])) end

local function claim_lands()
  local free = lists.keys(LANDS)
  for _, chair in ipairs(core.seats()) do
    if not chair.homeland then
      local query = { kind = "choice", text = "Choose your team's land", label = land_label, public = true }
      query.options = free
      local name = asking.ask(chair, query)
      free = lists.without(free, name)
      for _, mate in ipairs(seats_of(chair.team)) do
        mate.homeland = name
      end
      announce("The team {1} holds the {2}.", chair.team, land_label(name))
    end
  end
end

step "Claim the lands" { before = "Choose characters", run = claim_lands }

---@param place Place
---@param land string
---@return boolean
local function lies_in(place, land)
  return not lists.find(zones.of(place), function(zone) return not table.find(LANDS[land], zone) end)
end

---A location in your team's land. One that lies in both lands is nobody's.
homelands.yours = any_place
  :that("", function(place, you) return you and lies_in(place, asking.seat_of(you).homeland) end)
  :called("your land", "your land")

local barum_pasture = location_with(sheep):at "Barum"

homelands.found_settlement = effect(
  "the West team must replace a sheep in Barum with a settlement and a noble",
  function(_, cause)
    local founder = assert(lists.find(game.order, function(player) return player.seat.homeland == "West" end))
    local site = choosing.one(founder, barum_pasture:all(), "found a settlement where?", cause)
    if not site then return false end
    remove_from_game(pieces_on(site, sheep)[1])
    events.raise(habitat_change, { by = founder, at = site, into = "settlement", with = cause.name })
    announce("{1} becomes a settlement.", site)
    board.add("noble", site, nil, cause)
  end
)

homelands.enlist_settlers = effect("each settler joins the team whose land it is on", function()
  for _, it in ipairs(settler:all()) do
    local holder = lists.find(core.seats(), function(chair) return lies_in(it.at, chair.homeland) end)
    if holder then it.team = holder.team end
  end
end)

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
