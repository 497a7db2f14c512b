-- Ties that go to the one living player who is not part of them. Requiring it has the final night judged so,
-- and then every later night, until somebody wins.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local last_alive = require "beast.shared.last_alive"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local text = require "stdlib.text"

local ties = {}

---A day begins, and nothing has been dealt yet.
ties.daybreak = events.new("daybreak", { fields = {} })

---The final night has come, or a later one, or no player is left. The players have not been ranked yet.
ties.final_night = events.new("final_night", { fields = {} })

---Two or more players are level at the top. A `before` rule may set `winner`.
ties.tie = events.new("tie", { fields = { level = "table", others = "table", winner = "piece" } })

---For the `run` of a rule before `tie`: if just one player is outside it, that player wins it.
---@param it { others: Piece[], winner: Piece? }
function ties.to_the_outsider(it)
  if #it.others == 1 then it.winner = it.others[1] end
end

---@param criterion Criterion
---@param players Piece[]
---@return Piece[] leaders
---@return boolean by_a_tie Whether a rule gave it to them because of a tie.
local function leaders_by(criterion, players)
  local best = -math.huge
  local function score(player) return criterion.amount.of(player) * criterion.sign end
  for _, player in ipairs(players) do
    best = math.max(best, score(player))
  end
  local level = lists.filter(players, function(player) return score(player) == best end)
  if not level[2] then return level, false end
  local it = { level = level, others = lists.filter(players, function(player) return score(player) < best end) }
  events.raise(ties.tie, it)
  if not it.winner then return level, false end
  core.log("{1} are tied, so it goes to {2}.", level, it.winner)
  return { it.winner }, true
end

---Inside a function, the living player who is best by a criterion. A die settles a tie that no rule does.
---@param criterion Criterion
---@return Piece
function ties.best(criterion)
  local leaders = leaders_by(criterion, last_alive.players())
  return leaders[leaders[2] and roll(#leaders) or 1]
end

---An effect: the best player by a criterion goes first. The seating stays.
---@param criterion Criterion
---@return Effect
function ties.first_player(criterion)
  local words = ("the player with the %s goes first"):format(tostring(criterion))
  return effect(words, function() give(ties.best(criterion), go_first) end)
end

step "Daybreak" { after = "Begin the day", run = function() events.raise(ties.daybreak, {}) end }

step "Nightfall" {
  run = function()
    game.phase = "night"
    core.log("Night {1} falls.", game.round)
    local players = last_alive.players()
    if game.round < night.final.day and players[1] then return end
    events.raise(ties.final_night, {})
    if not players[1] then endings.finish_game({}, "every player is dead") end
    local ranking = checks.sort(night.final.winner, "ranking", "The final night's `winner`") --[[@as Criterion[] ]]
    for _, criterion in ipairs(ranking) do
      local by_a_tie
      players, by_a_tie = leaders_by(criterion, players)
      if not players[2] then
        local reason = by_a_tie and "%s is outside the tie for the %s" or "%s has the %s"
        endings.finish_game(players, reason:format(players[1].name, tostring(criterion)))
      end
    end
    core.log "The players are tied, so another day is played."
  end,
}

local usual_status = display.map.status

function display.map.status()
  if game.round <= night.final.day then return usual_status() end
  local when = ("%s %d, to break the tie"):format(text.capital(game.phase), game.round)
  return game.active and ("%s, %s's turn"):format(when, game.active.name) or when
end

return ties
