-- What is at stake: the coming night's rewards, the final ranking, and each step of a long way to a win.

local aims = require "stdlib.bots.aims"
local figures = require "beast.rules.figures"
local night = require "beast.rules.night"
local probing = require "beast.bot.probing"
local rewards = require "beast.rules.rewards"
local weights = require "beast.bot.weights"

local stakes = {}

---The worth of one point in the first criterion of a final ranking.
local POINT = { plain = 9, last_day = 16 }

---The weights were tuned on hunts that are won in about so many steps.
local USUAL_STEPS = 3

---A reward is raised only by what it gains beyond so many usual ones.
local USUAL_REWARDS = 2

local REWARD = { name = "Reward" }

---@return boolean
function stakes.is_last_day() return game.round >= night.final.day end

---The rewards of the coming night that must be earned, once for each team.
---@return { player: Piece, needs: Condition, gets: Effect }[]
local function rewards_on_offer()
  local number, offered = math.max(1, game.round), {}
  local row = number < night.final.day and night.row(number) or {}
  for _, recipient in ipairs(rewards.named_in(row)) do
    local it = row[recipient.key]
    for _, player in ipairs(it.needs and figures.one_per_team(rewards.players(recipient)) or {}) do
      offered[#offered + 1] = { player = player, needs = it.needs, gets = it.gets or it.team_gets }
    end
  end
  return offered
end

aims.add_source(function(to)
  for _, it in ipairs(rewards_on_offer()) do
    aims.add(to, it.player, it.needs, weights.of(it.player.role).reward)
  end
  local winner = night.final.winner
  for _, player in ipairs(winner and winner.sort == "ranking" and figures.one_per_team(game.order) or {}) do
    aims.add_ranking(to, player, winner --[[@as Ranking]], stakes.is_last_day() and POINT.last_day or POINT.plain)
  end
end)

---A reward that itself brings a goal nearer is worth more than the usual one.
---@param study Study
function stakes.raise_rewards(study)
  for _, it in ipairs(rewards_on_offer()) do
    local player = it.player
    local gain = study.teams[player.team] and probing.gain(study, player, function() it.gets.run(player, REWARD) end)
    local excess = (gain or 0) - USUAL_REWARDS * weights.of(player.role).reward
    if excess > 0 then aims.add(study.aims, player, it.needs, excess, true) end
  end
end

---Where a win is many steps away, each would count for less than the goods that only serve to take it.
---@param gathered Aim[]
function stakes.raise_long_goals(gathered)
  local nearest = {}
  for _, aim in ipairs(gathered) do
    if aim.is_an_ending then nearest[aim.team] = math.min(nearest[aim.team] or math.huge, aim.start) end
  end
  for _, aim in ipairs(gathered) do
    if aim.is_an_ending and nearest[aim.team] > USUAL_STEPS then aim.zeal = nearest[aim.team] / USUAL_STEPS - 1 end
  end
end

return stakes
