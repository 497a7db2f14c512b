-- The evaluation of a position for a team: progress on its goals, wounds dealt, what it holds and where it stands.

local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local heuristics = require "beast.bot.heuristics"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local traits = require "beast.bot.traits"

---A card that is still in the hand counts for this share of its worth.
local UNPLAYED = 0.45
local ENEMY_CARD = 2

---The worth of the wounds that a team's targets have taken since the study.
---@param study Study
---@param team string
---@return number
local function wounding(study, team)
  local sum, counted = 0, {}
  for _, force in pairs(study.forces[team] or {}) do
    for _, prize in ipairs(force.prizes) do
      local target = prize.target
      local wounds = target.wounds - prize.wounds
      if wounds ~= 0 and not counted[target] then
        local per_wound = prize.worth / math.max(1, prize.health - prize.wounds)
        counted[target] = true
        sum = sum + (target.at and wounds * per_wound * (prize.heals and 0.5 or 1) or prize.later)
      end
    end
  end
  return sum
end

---The worth of a piece and of its upgrades, grudges and ancient powers, which are all public.
---@param outlook Outlook
---@param piece Piece
---@return number
local function goods(outlook, piece)
  local team_study, sum = outlook.study.teams[piece.team], prizes.plain_worth(piece, outlook.weights)
  if not team_study or not piece.hand then return sum end
  for _, name in ipairs(piece.upgrades) do
    sum = sum + estimates.owning(outlook, team_study, name)
  end
  local grudges = piece.grudges
  local reserve = grudges >= team_study.reserve and team_study.reserve_worth or 0
  return sum + reserve + grudges * estimates.spare_grudge(team_study) + piece.powers * team_study.power
end

---@param outlook Outlook
---@param piece Piece
---@return number
local function prospects(outlook, piece)
  local heuristic = heuristics.of(outlook, piece)
  local sum = heuristics.position(heuristic, piece.at, heuristic.uncertainty)
  local hand = not piece.purse and piece.hand
  for _, card in ipairs(hand and core.can_see(hand) and core.cards(hand) or {}) do
    sum = sum + math.max(0, traits.hand_worth(traits.face(card, heuristic.half), outlook.team_study)) * UNPLAYED
  end
  return piece.hand and sum or sum * 0.6
end

---Scores each neutral piece that a goal wants on some place, by how near to that place it is.
---@param outlook Outlook
---@return number
local function escorts(outlook)
  local sum, spots = 0, outlook.team_study.spots
  for _, piece in ipairs(next(spots) and core.pieces "being" or {}) do
    local best = 0
    for place, worth in pairs(not piece.team and spots[piece.kind] or {}) do
      best = math.max(best, worth * (outlook.weights.discounts[outlook.study.steps[place][piece.at]] or 0))
    end
    sum = sum + best * 0.7
  end
  return sum
end

---@param team string
---@param study Study
---@return number
return function(team, study)
  if not next(study.steps) then return 0 end
  local outlook, wounds = outlooks.of(study, team), {}
  for other in pairs(study.teams) do
    wounds[other] = wounding(study, other)
  end
  local sum = aims.lead(aims.progress(study.aims), team)
    + aims.lead({ contested = wounds, own = {} }, team)
    + escorts(outlook)
  for _, piece in ipairs(core.pieces "team") do
    if piece.team == team then
      sum = sum + goods(outlook, piece) + prospects(outlook, piece)
    else
      local cards = piece.hand and not piece.purse and piece.hand.size or 0
      sum = sum - goods(outlook, piece) - cards * ENEMY_CARD
    end
  end
  return sum + #game.traps * (study.forces[team] and study.forces[team].hunter and 3 or -3)
end
