-- Turns that belong to a team, which says who takes them.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local team_turns = {}

---@class Piece
---@field lies_flat boolean It has had its turn, and waits for its team mates to have theirs.
---@field has_passed boolean Nobody has acted since its last turn.

things.fields("piece", { lies_flat = false, has_passed = false })

---@param team Piece Any of its figures.
---@return Piece[]
local function living(team)
  return lists.filter(game.order, function(it) return it.team == team.team and not it.dead end)
end

---Those of a team that stand. If none does, they all stand up.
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
    core.log "The day is over."
    events.raise(day_end, {})
    return
  end
  local teams = figures.one_per_team(game.order)
  local position = last % #teams + 1
  local upright = standing(teams[position])
  local player = upright[1] and choosing.one(upright[1], upright, "who takes your team's turn?", {})
  if player then
    game.passes = game.passes + 1
    core.schedule("Turn", player)
    core.schedule("Lie flat", player)
  end
  core.schedule("Next player", position)
end

---The teams take turns, each with one of its figures. None goes again until all its living team mates have gone.
function team_turns.alternate()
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
end

step "Early turn" {
  ---@param player Piece
  run = function(player)
    game.phase = "day"
    core.schedule("Turn", player)
  end,
}

---An effect for after dawn: you may choose such a figure, which takes one more turn before the day's first.
---@param which Filter
---@return Effect
function team_turns.head_start(which)
  return effect(("one %s may take the day's first turn"):format(which.one), function(me)
    local chosen = choosing.one(me, which:all(me), "who takes the day's first turn?", { optional = true })
    if chosen then core.schedule("Early turn", chosen) end
  end)
end

return team_turns
