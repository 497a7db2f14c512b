-- Working back from the goals through the contract's own actions. If an action would gain something but its terms are
-- not met, meeting them becomes an aim. Then an earlier action, or going somewhere, gains something in turn.

local actions = require "stdlib.actions"
local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local probing = require "beast.bot.probing"

local chains = {}

local LONGEST_CHAIN = 4

---The share of an action's gain that meeting its terms is worth.
local SHARE = 0.6

---An action that shows no gain is still in the contract for some purpose.
local UNKNOWN_GAIN = 8

---The parts of a condition that must all hold.
---@param wanted Condition
---@return Condition[]
local function parts_of(wanted)
  if wanted.conjunction ~= "and" then return { wanted } end
  local all = {}
  for _, part in ipairs(wanted.parts) do
    lists.extend(all, parts_of(part))
  end
  return all
end

---The terms that are not met, but for secret ones, and for those on where the figure stands, which the sweeps see to.
---@param it Action
---@param me Piece
---@return Condition[]
local function unmet_terms(it, me)
  return lists.filter(it.when and parts_of(it.when) or {}, function(part)
    core.pieces_read()
    return not part.holds(me) and not table.find(core.pieces_read(), me) and not peering.is_secret(part.holds, me)
  end)
end

---The contract's own actions that are meant for a figure, and that it has not used up.
---@param me Piece
---@return Action[]
function chains.actions_of(me)
  return lists.filter(actions.all, function(it)
    local is_used_up = it.once_a == "game" and me.actions_used[it.name]
    return it.is_own and not is_used_up and (not it.who or it.who.test(me, me))
  end)
end

---@param study Study
---@param me Piece
---@param it Action
---@param gain number
local function strive_for(study, me, it, gain)
  local terms, team_study = unmet_terms(it, me), study.teams[me.team]
  for _, term in ipairs(terms) do
    aims.add_means(study.aims, me, term, gain * SHARE / #terms)
  end
  if it.costs == 0 or gain <= it.costs * team_study.spare_grudge then return end
  if gain * SHARE > team_study.reserve_worth then
    team_study.reserve, team_study.reserve_worth = it.costs, gain * SHARE
  end
  if figures.grudges(me) < it.costs then
    team_study.spare_grudge = math.max(team_study.spare_grudge, gain * SHARE / it.costs)
  end
end

---@param study Study
function chains.add_aims(study)
  local waiting = {}
  for _, me in ipairs(core.pieces "figure") do
    for _, it in ipairs(study.teams[me.team] and not me.seat.scripted and chains.actions_of(me) or {}) do
      if it.costs > 0 or unmet_terms(it, me)[1] then waiting[#waiting + 1] = { me = me, action = it } end
    end
  end
  for _ = 1, LONGEST_CHAIN do
    local count = #waiting
    waiting = lists.filter(waiting, function(link)
      local me, it = link.me, link.action
      local gain = probing.gain(study, me, function() it.gets.run(me, { name = it.name }) end)
      if gain > UNKNOWN_GAIN then strive_for(study, me, it, gain) end
      return gain >= 0 and gain <= UNKNOWN_GAIN
    end)
    if #waiting == count then break end
  end
  for _, link in ipairs(waiting) do
    if link.action.costs == 0 then strive_for(study, link.me, link.action, UNKNOWN_GAIN) end
  end
end

return chains
