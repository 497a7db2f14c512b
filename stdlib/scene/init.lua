-- The scripts' part of the scene. It runs as the viewer, so it cannot show what they may not see.

local display = require "stdlib.display"
local endings = require "stdlib.endings"
local lists = require "stdlib.lists"
local looks = require "stdlib.scene.looks"
local pieces = require "stdlib.scene.pieces"
local places = require "stdlib.scene.places"

---@return Section[]
local function panels()
  local all = lists.map(
    display.panels,
    function(panel) return { title = panel.title, lines = panel.lines(), placing = panel.placing } end
  )
  return lists.filter(all, function(section) return section.lines[1] end)
end

---@return table[]
local function markets()
  local all = lists.map(display.markets, function(market)
    local names = lists.map(market.piles(), function(pile) return pile.name end)
    return { title = market.title, piles = names }
  end)
  return lists.filter(all, function(market) return market.piles[1] end)
end

---@param side string
---@param players table[]
---@return string?
local function team_called(side, players)
  local name = side:lower():gsub("^the ", "")
  local named = lists.find(
    players,
    function(it) return it.team:lower() == name or (it.character or ""):lower() == name end
  )
  return named and named.team
end

---@param goal Goal
---@param players table[]
---@return table
local function measured(goal, players)
  local shown = table.clone(goal) --[[@as table]]
  if not goal.have then
    shown.have, shown.need = goal.met and 1 or 0, 1
  end
  shown.team = team_called(goal.side, players)
  shown.icon = looks.by_name({}, shown.team).icon
  return shown
end

---@param has_panels boolean
---@return table
return function(has_panels)
  local map, legend, players = display.map, display.map.legend(), pieces.players()
  local shape = map.shape or map.spacing.place > map.spacing.column and "hex" or "square"
  return {
    status = map.status(),
    round = game.round,
    calendar = map.calendar(),
    grid = { shape = shape, backdrop = map.backdrop, spacing = map.spacing },
    places = places.all(legend),
    pieces = pieces.all(),
    markets = markets(),
    players = players,
    goals = lists.map(endings.goals(), function(goal) return measured(goal, players) end),
    counters = display.counters(),
    notes = display.notes(),
    routes = lists.map(map.routes(), places.numbers),
    legend = legend,
    panels = has_panels and panels() or {},
  }
end
