-- Leads: every location where the Beast can be, going by public clues. Scripted hunters know nothing else of it.

local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local leads = {}

---Every location where a Beast can be. A revealed one has a single lead.
---@return Place[]
function leads.all()
  local found = {}
  for _, quarry in ipairs(core.pieces "beast") do
    lists.extend(found, possible_places(quarry))
  end
  return core.distinct(found)
end

---How many of these places are at most so many steps from a location.
---@param from Place
---@param steps integer
---@param places Place[]
---@return integer
function leads.count_within(from, steps, places)
  return #lists.filter(core.within(from, steps), function(place) return table.find(places, place) end)
end

---The revealed Beast that is at most so many steps from a piece, if there is one.
---@param me Piece
---@param steps integer
---@return Piece?
function leads.beast_within(me, steps)
  return lists.find(
    core.pieces "beast",
    function(it) return not it.hidden and automata.distance(me.at, { it }) <= steps end
  )
end

---A condition: you stand on the Beast, and it is revealed.
leads.on_revealed_beast = condition("on the revealed Beast", function(me) return leads.beast_within(me, 0) end)

---A condition: the Beast is revealed on a nearby location.
leads.revealed_nearby = condition("the revealed Beast is nearby", function(me) return leads.beast_within(me, 1) end)

---A condition: a lead is nearby.
leads.one_nearby = condition("a lead is nearby", function(me) return automata.distance(me.at, leads.all()) <= 1 end)

---@param words string
---@param steps integer
---@return Condition
local function all_within(words, steps)
  return condition(words, function(me)
    local all = leads.all()
    return leads.count_within(me.at, steps, all) == #all
  end)
end

---A condition: you stand on the only lead.
leads.on_the_only_one = all_within("on the only lead", 0)

---A condition: no lead is more than a step away.
leads.all_nearby = all_within("every lead is nearby", 1)

---A condition: a lead is on a settlement, or next to one.
leads.near_a_settlement = condition("a lead is nearby a settlement", function()
  local all = leads.all()
  return lists.find(core.places "settlement", function(spot) return automata.distance(spot, all) <= 1 end)
end)

---A condition: the Beast has taken at most so many steps since it was last seen.
---@param steps integer
---@return Condition
function leads.at_most_steps(steps)
  return condition(("the Beast has taken at most %d steps since it was seen"):format(steps), function()
    return lists.find(core.pieces "beast", function(it) return core.hidden_steps(it) <= steps end)
  end)
end

---@class Game
---@field leads Place[] Those of hidden Beasts, as the map shows them.

things.fields("game", { leads = {} })

local hidden_beast = beast:hidden()

-- The screen is worked out with its viewer's knowledge, and a Beast knows where it is. So the marks are stored.
rule "Every location where the Beast could be is a lead, and is marked on the map" {
  before = play,
  after = { hidden_step, move, arrival, placement, transform, search, reveal, gain, play, act, purchase, turn_start },
  run = function() game.leads = hidden_beast:all()[1] and leads.all() or {} end,
}

local SYMBOL, COLOUR = "•", "red"
local other_marks, other_legend = display.map.marks, display.map.legend

function display.map.marks()
  local marks = lists.map(game.leads, function(place) return { place = place, symbol = SYMBOL, colour = COLOUR } end)
  return lists.extend(other_marks(), marks)
end

function display.map.legend() return lists.with(other_legend(), { lead = SYMBOL, text = "lead", colour = COLOUR }) end

display.refine {
  place = function(place, look)
    if not table.find(game.leads, place) then return end
    table.insert(look.marks, { name = "lead", icon = "magnifying-glass", colour = COLOUR })
  end,
}

-- A crowded location has no room for the mark.
display.panel("Leads", function()
  local numbers = lists.map(game.leads, function(place) return place.number end)
  return numbers[1] and { { text = table.concat(numbers, ", ") } } or {}
end)

return leads
