-- Turns that belong to a team, which says who takes them.

local choosing = require "beast.rules.choosing"
local display = require "stdlib.display"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

---@class Piece
---@field lies_flat boolean It has had its turn, and waits for its team mates to have theirs.
---@field has_passed boolean Nobody has acted since its last turn.

things.fields("piece", { lies_flat = false, has_passed = false })

---@param team Piece Any of its figures.
---@return Piece[]
local function living(team)
  return lists.filter(game.order, function(it) return it.team == team.team and not it.dead end)
end

---A team's figures that are not lying flat. If all are, they all stand up first.
---@param team Piece
---@return Piece[]
local function standing(team)
  local upright = lists.filter(living(team), function(it) return not it.lies_flat end)
  if upright[1] then return upright end
  for _, it in ipairs(living(team)) do
    it.lies_flat = false
  end
  return living(team)
end

---@param last integer The place of the team that has just had its turn.
local function next_team(last)
  if not lists.find(game.order, function(it) return not it.dead and not it.has_passed end) then
    for _, it in ipairs(game.order) do
      it.lies_flat, it.has_passed = false, false
    end
    announce "The day is over."
    events.raise(day_end, {})
    return
  end
  local teams = figures.one_per_team(game.order)
  local position = last % #teams + 1
  local upright = standing(teams[position])
  local player = upright[1] and choosing.one(upright[1], upright, "who takes your team's turn?", {})
  if player then
    game.passes = game.passes + 1
    schedule("Turn", player)
    schedule("Lie flat", player)
  end
  schedule("Next player", position)
end

step "Next player" {
  text = "the teams alternate. A team picks a standing figure to take its turn, which then lies flat. "
    .. "Once all its figures lie flat, they stand up",
  run = next_team,
}
step "Lie flat" {
  ---@param player Piece
  run = function(player)
    for _, it in ipairs(game.passes == 0 and game.order or {}) do
      it.has_passed = false
    end
    player.lies_flat, player.has_passed = true, game.passes > 0
    standing(player)
  end,
}
display.panel("Teams", function()
  return lists.map(figures.one_per_team(game.order), function(team)
    local names = lists.map(living(team), function(it) return it.name .. (it.lies_flat and " (lies flat)" or "") end)
    return { lead = team.team .. ":", text = table.concat(names, ", ") }
  end)
end)
