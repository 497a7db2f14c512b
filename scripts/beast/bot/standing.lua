-- How well a team stands: its goals, the wounds on the way to them, what it holds, and where its pieces are.

local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local minds = require "beast.bot.mind"
local outlook = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local traits = require "beast.bot.traits"
local worths = require "beast.bot.worths"

---The share of its promise that a card has while it is still in the hand.
local UNPLAYED = 0.45

---The wounds that a team's prey has taken since the study.
---@param study Study
---@param team string
---@return number
local function wounding(study, team)
  local sum, counted = 0, {}
  for _, force in pairs(study.forces[team] or {}) do
    for _, prize in ipairs(force.prizes) do
      local target = prize.target
      local wounds = target.wounds - prize.wounds
      if wounds ~= 0 and not counted[target] and target.at then
        counted[target], sum = true, sum + wounds * prize.per_wound * (prize.heals and 0.5 or 1)
      end
    end
  end
  return sum
end

---What anyone can see that a piece has.
---@param study Study
---@param piece Piece
---@return number
local function goods(study, piece)
  local view, sum = study.teams[piece.team], prizes.plain_worth(piece)
  if not view or not piece.hand then return sum end
  for _, name in ipairs(piece.upgrades) do
    sum = sum + (worths.UPGRADES[name] or 5)
  end
  return sum + piece.grudges * view.spare_grudge + piece.powers * view.power
end

---@param seen Outlook
---@param piece Piece
---@return number
local function prospects(seen, piece)
  local mind = minds.of(seen, piece)
  local sum = minds.position(mind, piece.at, mind.crowd)
  local hand = not piece.purse and piece.hand
  for _, card in ipairs(hand and core.can_see(hand) and core.cards(hand) or {}) do
    sum = sum + math.max(0, traits.promise(traits.face(card, mind.half), seen.view)) * UNPLAYED
  end
  return piece.hand and sum or sum * 0.6
end

---The pieces of no team that the goals want somewhere, by how near they are.
---@param seen Outlook
---@return number
local function escorts(seen)
  local sum, spots = 0, seen.view.spots
  for _, piece in ipairs(next(spots) and core.pieces "being" or {}) do
    local best = 0
    for place, worth in pairs(not piece.team and spots[piece.kind] or {}) do
      best = math.max(best, worth * (worths.FADING[seen.study.steps[place][piece.at]] or 0))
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
  local seen, wounds = outlook.of(study, team), {}
  for other in pairs(study.teams) do
    wounds[other] = wounding(study, other)
  end
  local sum = aims.lead(aims.progress(study.aims), team)
    + aims.lead({ contested = wounds, own = {} }, team)
    + escorts(seen)
  for _, piece in ipairs(core.pieces "team") do
    if piece.team == team then
      sum = sum + goods(study, piece) + prospects(seen, piece)
    else
      local cards = piece.hand and not piece.purse and piece.hand.size or 0
      sum = sum - goods(study, piece) - cards * worths.CARD * UNPLAYED * 1.5
    end
  end
  return sum + #game.traps * (study.forces[team] and study.forces[team].hunter and 3 or -3)
end
