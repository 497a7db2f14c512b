-- Turns that belong to a team, which says who takes them.

local teams = require "beast.shared.teams"

local flat = mark "lying flat"
local passed = mark("passed"):unlisted()

local living = figure:where(function(it) return not it.dead end)
local team_mate = teams.own(living)
local upright = team_mate:except(flat.pieces)
local yet_to_pass = living:except(passed.pieces)

---A team's figures that are not lying flat. If all are, they all stand up first.
---@param team Piece Any of its figures.
---@return Piece[]
local function standing(team)
  if not upright:keep(game.order, team)[1] then
    for _, it in ipairs(team_mate:keep(game.order, team)) do
      flat:set(it, false)
    end
  end
  return upright:keep(game.order, team)
end

---@param last integer The place of the team that has just had its turn.
local function next_team(last)
  if not yet_to_pass:keep(game.order)[1] then
    flat:clear()
    passed:clear()
    announce "The day is over."
    trigger(day_end)
    return
  end
  local leaders = { game.order[1], game.order[3] }
  local position = last % #leaders + 1
  local ready = standing(leaders[position])
  local player = ready[1] and choose_one(ready[1], ready, "who takes your team's turn?")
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
    -- Once anyone has acted, everyone must pass anew.
    if game.passes == 0 then passed:clear() end
    passed:set(player, game.passes > 0)
    flat:set(player, true)
    standing(player)
  end,
}
teams.show()
