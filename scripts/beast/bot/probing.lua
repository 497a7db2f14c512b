-- Probes: the study makes a change to the position, measures what a team gains by it, and takes it back.

local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local policy = require "stdlib.bots.policy"

local probing = {}

---The first layer of rules above the base and the cards.
local FIRST_OWN_LAYER = 3

---A study skips its remaining probes after this much work, so that nobody waits long. The limit is not a time, so
---that a seed always gives the same game.
local MOST_WORK = 8e5

local LEAST_DRIFT = 3

---@return boolean
function probing.is_out_of_time() return core.work_done() > MOST_WORK end

---Whether the contract has rules of its own on any of these events or questions.
---@param ... Event|Question
---@return boolean
function probing.has_own_rules(...)
  for _, subject in ipairs { ... } do
    for _, list in ipairs { "adjustments", "before", "instead_of", "after" } do
      local last = lists.find(subject[list] or {}, function(it) return it.rule.layer >= FIRST_OWN_LAYER end)
      if last then return true end
    end
  end
  return false
end

---Lets a round of turns and a night go by, as far as the contract's own rules answer that.
local function let_time_pass()
  for _, player in ipairs(game.order) do
    if player.at and events.raise(turn_start, { by = player }) then events.raise(turn_end, { by = player }) end
  end
  events.raise(day_end, {})
  events.raise(night_end, {})
end

---@param study Study
---@param doer Piece
---@param deed fun()
---@return number
---@return Piece[]? examined
local function lead_after(study, doer, deed)
  local team, payee = doer.team, doer.owner or doer
  local grudges, examined = figures.grudges(payee), nil
  local function measure()
    local winners = core.winners()
    if winners then
      local has_won = lists.find(winners, function(chair) return chair.team == team end)
      return has_won and 100 or winners[1] and -100 or 0
    end
    local earned = (figures.grudges(payee) - grudges) * study.teams[team].spare_grudge
    core.pieces_read()
    local lead = aims.lead(aims.progress(study.aims), team)
    examined = select(2, core.pieces_read())
    return lead + earned
  end
  return policy.suppose(team, deed, measure) or 0, examined
end

---What a piece's team gains or loses just by time going by, such as through a ritual that goes on each turn.
---@param study Study
---@param me Piece
---@return number? drift Nil if it is next to nothing.
function probing.drift(study, me)
  if not probing.has_own_rules(turn_start, turn_end, day_end, night_end) then return nil end
  local drift = lead_after(study, me, let_time_pass)
  return math.abs(drift) > LEAST_DRIFT and drift or nil
end

---What a piece's team would gain by a change: progress on its goals, the grudges that the piece would earn, and any
---change to the drift.
---@param study Study
---@param doer Piece
---@param deed fun()
---@return number
---@return Piece[]? examined The pieces of which the goals read more than the tags.
---@return number? later The part of the gain that shows only as time goes by.
function probing.gain(study, doer, deed)
  if probing.is_out_of_time() then return 0 end
  local gain, examined = lead_after(study, doer, deed)
  local drift = study.teams[doer.team].drift
  if not drift or math.abs(gain) >= 100 then return gain, examined end
  local in_time = lead_after(study, doer, function()
    deed()
    let_time_pass()
  end)
  local later = math.max(-100, math.min(100, in_time - drift - gain))
  return gain + later, math.abs(later) < LEAST_DRIFT and examined or nil, later
end

return probing
