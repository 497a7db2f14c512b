-- What draws a piece to places: its targets, the hidden enemies, and what the goals want.

local blows = require "beast.bot.blows"
local core = require "stdlib.core"
local danger = require "beast.bot.danger"
local lists = require "stdlib.lists"
local prizes = require "beast.bot.prizes"

local lures = {}

local max, min = math.max, math.min

---@alias Lure { steps: Steps, worth: number }

local NONE = {}
---What is left of a goal's place that a team mate is nearer to.
local LEFT_TO_A_MATE = 0.3

---@param heuristic Heuristic
---@param prize Prize
---@param place Place
---@param wounds integer
---@param distance integer
---@return number worth The worth of standing on the target's place.
local function target_worth(heuristic, prize, place, wounds, distance)
  local own = heuristic.weights
  if prize.is_shielded then return prize.worth * own.tomorrow end
  local left = max(1, prize.health - wounds)
  local share = min(1, blows.firepower(heuristic, place, blows.attacks_on(heuristic, place)) / left)
  if share < 1 and prize.heals then share = 0 end
  if distance > heuristic.steps + 1 and heuristic.has_hand then share = share * own.out_of_reach end
  local needed, worth = math.ceil(left / heuristic.damage), prize.worth
  if share > 0 then
    heuristic.saved_attack_worth = max(heuristic.saved_attack_worth, worth / needed * (own.discounts[distance] or 0))
  end
  worth = worth * max(share, heuristic.outlook.is_last_day and 0 or own.tomorrow) / (1 + own.many_blows * (needed - 1))
  if heuristic.moves_in_secret then
    worth = max(worth * 0.3, worth - danger.risk(heuristic, place) * own.danger_at_target * min(needed, 2))
  end
  return worth * own.on_target
end

---@param heuristic Heuristic
---@param force Force
function lures.add_visible_targets(heuristic, force)
  local all_steps, at, targets, strongest = heuristic.steps_to, heuristic.number, heuristic.targets, 0.2
  local is_unarmed = heuristic.has_hand and heuristic.attacks + heuristic.habitat_attacks == 0
  local own = heuristic.weights
  local discounts, share = own.discounts, is_unarmed and (heuristic.outlook.is_last_day and 0 or own.tomorrow) or 1
  for _, prize in ipairs(force.prizes) do
    local most = prize.worth * own.on_target * share
    if most <= strongest then return end
    local place = prize.target.at
    local steps = all_steps[place]
    local distance = steps and steps[at] or 0
    -- Skip a target that would score below the best so far even if it were a step or two nearer.
    if steps and most * (discounts[distance] or 0) * 1.5 > strongest then
      local is_hidden, wounds = core.read(prize.target, "hidden", "wounds")
      local worth = not is_hidden and target_worth(heuristic, prize, place, wounds, distance)
      if worth then
        targets[#targets + 1] = { steps = steps, worth = worth }
        strongest = max(strongest, worth * (discounts[distance] or 0))
      end
    end
  end
end

---@param heuristic Heuristic
---@param steps Steps
---@param place Place? Counts only those who are wanted on this place too.
---@return boolean
local function is_a_mate_nearer(heuristic, steps, place)
  local own_steps, mates = steps[heuristic.number] or 0, heuristic.mates
  for nth = 1, #mates do
    local mate = mates[nth]
    local is_wanted = not place or ((heuristic.outlook.team_study.spots[mate.kind] or NONE)[place] or 0) > 0
    if is_wanted and (steps[mate.number] or own_steps) < own_steps then return true end
  end
  return false
end

---@param heuristic Heuristic
---@param enemy Enemy
---@param prize Prize
function lures.add_hidden_enemy(heuristic, enemy, prize)
  local study, own = heuristic.outlook.study, heuristic.weights
  local heading, blow = enemy.team_study.heading, prizes.per_wound(prize, own) * heuristic.damage
  local worth = blow
    * (own.chase + own.chase_armed * min(heuristic.attacks, 2))
    * (heuristic.can_search and 1 or own.chase_blind)
  -- The surer its place is, the less reason there is to wait for it.
  local ambush = own.ambush / (1 + own.ambush) * (enemy.places[2] and 1 or 0.5)
  local chances, numbers, by_number = enemy.chances, enemy.numbers, table.create(#study.places)
  for nth = 1, #numbers do
    local chance, number = chances[nth], numbers[nth]
    local goal = heading[number] and study.numbers[heading[number]] or number
    by_number[number] = (by_number[number] or 0) + chance * (1 - ambush)
    by_number[goal] = (by_number[goal] or 0) + chance * ambush
  end
  local found = table.create(#heuristic.hidden_targets + #numbers)
  for number, chance in pairs(by_number) do
    if chance > 0.03 then
      local steps = heuristic.steps_to[study.places[number]]
      local share = is_a_mate_nearer(heuristic, steps) and own.shared_target or 1
      found[#found + 1] = { steps = steps, worth = worth * chance * share }
    end
  end
  heuristic.hidden_targets = heuristic.hidden_targets[1] and lists.extend(found, heuristic.hidden_targets) or found
  local activity = own.kept_for_idle + (1 - own.kept_for_idle) * heuristic.outlook.enemy_activity
  heuristic.saved_attack_worth = max(heuristic.saved_attack_worth, blow * own.kept_for_hidden * activity)
end

---@param heuristic Heuristic
---@param spots Worths?
---@param share number
function lures.add_spots(heuristic, spots, share)
  for place, worth in pairs(spots or NONE) do
    if worth > 0 then
      local steps = heuristic.steps_to[place]
      local left = is_a_mate_nearer(heuristic, steps, place) and LEFT_TO_A_MATE or 1
      heuristic.targets[#heuristic.targets + 1] = { steps = steps, worth = worth * share * left }
    end
  end
end

---How much nearer to where the goals want it a piece would be on a place.
---@param outlook Outlook
---@param piece Piece
---@param to Place
---@return number
function lures.bringing(outlook, piece, to)
  local now, there, discounts, numbers = 0, 0, outlook.weights.discounts, outlook.study.numbers
  local kind, from = core.read(piece, "kind", "at")
  local spots = outlook.team_study.spots[kind] or NONE
  for spot, worth in pairs(spots) do
    local steps = outlook.study.steps[spot]
    now = max(now, worth * (discounts[steps[numbers[from]]] or 0))
    there = max(there, worth * (discounts[steps[numbers[to]]] or 0))
  end
  -- Where the goals count each step, the places' own worths say more than their distance from the best.
  local direct = (spots[to] or 0) - (spots[from] or 0)
  return math.abs(direct) > math.abs(there - now) and direct or there - now
end

---The places from which a pull would bring a piece on its way.
---@param heuristic Heuristic
function lures.add_pulling_places(heuristic)
  local outlook = heuristic.outlook
  for _, piece in ipairs(next(outlook.team_study.spots) and core.pieces "being" or NONE) do
    local is_wanted = piece.team ~= outlook.team and outlook.team_study.spots[piece.kind]
    for _, place in ipairs(is_wanted and core.within(piece.at, 1) or NONE) do
      local worth = lures.bringing(outlook, piece, place)
      if worth > 0 then table.insert(heuristic.targets, { steps = outlook.study.steps[place], worth = worth * 2 }) end
    end
  end
end

return lures
