-- The scripts' part of the scene. It runs as the viewer, so it cannot show what they may not see.

local display = require "stdlib.display"
local endings = require "stdlib.endings"
local lists = require "stdlib.lists"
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

---@param goal Goal
---@return Goal
local function measured(goal)
  if goal.have then return goal end
  goal = table.clone(goal)
  goal.have, goal.need = goal.met and 1 or 0, 1
  return goal
end

---@return table
return function()
  local map, legend = display.map, display.map.legend()
  return {
    status = map.status(),
    round = game.round,
    grid = { shape = map.shape or map.spacing.place > map.spacing.column and "hex" or "square", spacing = map.spacing },
    places = places.all(legend),
    pieces = pieces.all(),
    players = pieces.players(),
    goals = lists.map(endings.goals(), measured),
    routes = lists.map(map.routes(), places.numbers),
    legend = legend,
    panels = panels(),
  }
end
