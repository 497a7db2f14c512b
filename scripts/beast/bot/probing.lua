-- Probes: the study makes a change to the position, measures what a team gains by it, and takes it back.

local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local policy = require "stdlib.bots.policy"

local probing = {}

---The first layer of rules above the base and the cards.
local FIRST_OWN_LAYER = 3

---A study skips its remaining probes after this much work, so that nobody waits long. The limit is not a time, so
---that a seed always gives the same game.
local MOST_WORK = 8e5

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

---What a piece's team would gain by a change: progress on its goals, and the grudges that the piece would earn.
---@param study Study
---@param doer Piece
---@param deed fun()
---@return number
---@return Piece[]? examined The pieces of which the goals read more than the tags.
function probing.gain(study, doer, deed)
  if probing.is_out_of_time() then return 0 end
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

return probing
