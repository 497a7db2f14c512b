-- Ties that go to the one living player who is not part of them. Requiring it has the final night judged so,
-- and then every later night, until somebody wins.

local checks = require "stdlib.checks"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local last_alive = require "beast.shared.last_alive"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"

local ties = {}

---A day begins, and nothing has been dealt yet.
ties.daybreak = event "daybreak"

---The final night has come, or a later one, or no player is left. The players have not been ranked yet.
ties.final_night = event "final_night"

---Two or more players are level at the top. A `before` rule may set `winner`.
ties.tie = events.new("tie", { fields = { level = "table", others = "table", winner = "piece" } })

---@param criterion Criterion
---@param players Piece[]
---@return Piece[] leaders
---@return boolean by_a_tie Whether a rule gave it to them because of a tie.
local function leaders_by(criterion, players)
  local level = lists.all_lowest(
    players,
    function(player) return -value_of(criterion.amount, player) * criterion.sign end
  )
  if not level[2] then return level, false end
  local it =
    { level = level, others = lists.filter(players, function(player) return not table.find(level, player) end) }
  events.raise(ties.tie, it)
  if not it.winner then return level, false end
  announce("{1} are tied, so it goes to {2}.", level, it.winner)
  return { it.winner }, true
end

---Inside a function, the living player who is best by a criterion. A die settles a tie that no rule does.
---@param criterion Criterion
---@return Piece
function ties.best(criterion)
  local leaders = leaders_by(criterion, last_alive.players())
  return leaders[leaders[2] and roll(#leaders) or 1]
end

step "Daybreak" { after = "Begin the day", run = function() trigger(ties.daybreak) end }

step "Nightfall" {
  run = function()
    game.phase = "night"
    announce("Night {1} falls.", game.round)
    local players = last_alive.players()
    if game.round < night.final.day and players[1] then return end
    trigger(ties.final_night)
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
    announce "The players are tied, so another day is played."
  end,
}

return ties
