-- The evaluation of a position for a team: progress on its goals, wounds dealt, what it holds and where it stands.

local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local heuristics = require "beast.bot.heuristics"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local traits = require "beast.bot.traits"
local weights = require "beast.bot.weights"

local standing = {}

local NAMES, NOTHING = { own = {}, enemy = {} }, {}
for _, name in ipairs { "figures", "pieces", "upgrades", "grudges", "powers" } do
  NAMES.own[name], NAMES.enemy[name] = name, "enemy_" .. name
end
for name in pairs(weights.of("beast").standing) do
  NOTHING[name] = 0
end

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

---@alias Parts table<string, number> By the names in the section `standing` of the weights.

---What a piece has that everyone can see.
---@param parts Parts
---@param outlook Outlook
---@param piece Piece
---@param whose "own"|"enemy"
local function add_goods(parts, outlook, piece, whose)
  local names, team_study = NAMES[whose], outlook.study.teams[piece.team]
  local sort = piece.hand and names.figures or names.pieces
  parts[sort] = parts[sort] + prizes.plain_worth(piece, outlook.weights)
  if not team_study or not piece.hand then return end
  for _, name in ipairs(piece.upgrades) do
    parts[names.upgrades] = parts[names.upgrades] + estimates.owning(outlook, team_study, name)
  end
  local grudges = piece.grudges
  local reserve = grudges >= team_study.reserve and team_study.reserve_worth or 0
  parts[names.grudges] = parts[names.grudges] + reserve + grudges * estimates.spare_grudge(team_study)
  parts[names.powers] = parts[names.powers] + piece.powers * team_study.power
end

---@param parts Parts
---@param outlook Outlook
---@param piece Piece
local function add_prospects(parts, outlook, piece)
  local heuristic, at, hand = heuristics.of(outlook, piece), piece.at, piece.hand
  local attraction = heuristics.attraction(heuristic, at)
  local danger = attraction - heuristics.position(heuristic, at, heuristic.uncertainty)
  if not hand then
    parts.summons_prospects = parts.summons_prospects + attraction - danger
    return
  end
  parts.prospects, parts.danger = parts.prospects + attraction, parts.danger + danger
  for _, card in ipairs(not piece.purse and core.can_see(hand) and core.cards(hand) or {}) do
    local face = traits.face(card, heuristic.half)
    local sort = face.traits.attacks >= 1 and "attack_cards" or face.lasts and "lasting_cards" or "other_cards"
    parts[sort] = parts[sort] + math.max(0, traits.hand_worth(face, outlook.team_study))
  end
end

---@param parts Parts
---@param enemy Enemy
local function add_enemy(parts, enemy)
  local piece, nearness = enemy.piece, 0
  local attraction, hand = enemy.team_study.attraction, piece.hand
  for nth, number in ipairs(enemy.numbers) do
    nearness = nearness + enemy.chances[nth] * (attraction[number] or 0)
  end
  if not hand then
    parts.enemy_summons_near = parts.enemy_summons_near + nearness
    return
  end
  parts.enemy_near, parts.enemy_hiding = parts.enemy_near + nearness, parts.enemy_hiding + 1 - 1 / #enemy.places
  if piece.purse then return end
  local actions = core.count(hand, "action")
  parts.enemy_actions, parts.enemy_cards = parts.enemy_actions + actions, parts.enemy_cards + hand.size - actions
end

---Scores each neutral piece that a goal wants on some place, by how near to that place it is.
---@param outlook Outlook
---@return number
local function escorts(outlook)
  local sum, spots = 0, outlook.team_study.spots
  for _, piece in ipairs(next(spots) and core.pieces "being" or {}) do
    local best = 0
    for place, worth in pairs(not piece.team and spots[piece.kind] or {}) do
      local steps = outlook.study.steps[place][outlook.study.numbers[piece.at]]
      best = math.max(best, worth * (outlook.weights.discounts[steps] or 0))
    end
    sum = sum + best * 0.7
  end
  return sum
end

---@param outlook Outlook
---@return Parts
local function parts_of(outlook)
  local study, team, parts, rivals = outlook.study, outlook.team, table.clone(NOTHING), 0
  for other in pairs(study.teams) do
    local sort = other == team and "wounds_dealt" or "enemy_wounds_dealt"
    parts[sort], rivals = parts[sort] + wounding(study, other), rivals + (other == team and 0 or 1)
  end
  parts.enemy_wounds_dealt = parts.enemy_wounds_dealt / math.max(1, rivals)
  for _, piece in ipairs(core.pieces "team") do
    add_goods(parts, outlook, piece, piece.team == team and "own" or "enemy")
    if piece.team == team then add_prospects(parts, outlook, piece) end
  end
  for _, enemy in ipairs(outlook.enemies) do
    add_enemy(parts, enemy)
  end
  parts.traps = #game.traps
  return parts
end

---@param team string
---@param study Study
---@return number
function standing.of(team, study)
  if not next(study.steps) then return 0 end
  local outlook = outlooks.of(study, team)
  local sum = aims.lead(aims.progress(study.aims), team) + escorts(outlook)
  local shares = outlook.weights.standing
  for name, worth in pairs(parts_of(outlook)) do
    sum = sum + worth * shares[name]
  end
  return sum
end

return standing
