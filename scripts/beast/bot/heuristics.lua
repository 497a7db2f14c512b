-- The heuristic for one piece in one position: what each attack is worth, and what it is worth to stand on each place.

local core = require "stdlib.core"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"
local worths = require "beast.bot.worths"

local heuristics = {}

local DISCOUNT, THREAT, max, min = worths.DISCOUNT, worths.THREAT, math.max, math.min

---Standing on a target is worth this share of attacking it.
local ON_TARGET = 0.6
---The share of its worth that a target keeps if it cannot be killed today.
local TOMORROW = 0.2
---This share of a hidden enemy's worth is counted at its likely destination, and the rest where it may be now.
local AMBUSH = 0.35
local NONE = {}
---A threat that costs less than this is ignored.
local SLIGHT = 0.4
local CAUTION = { usual = 0.7, desperate = 0.3, patient = 1.1 }

---@class Heuristic
---@field me Piece
---@field kind string
---@field at Place?
---@field outlook Outlook
---@field force Force?
---@field half string The half of the action cards that it plays.
---@field has_hand boolean
---@field held Face[] The red and blue cards in its hand.
---@field damage number The damage of one attack.
---@field powers integer
---@field attacks number The attacks in its hand that work anywhere.
---@field habitat_attacks number The attacks in its hand that need its habitat.
---@field can_transform boolean
---@field steps number The steps that the cards in its hand allow.
---@field spare_damage number The extra damage that ancient powers and summons can add.
---@field moves_in_secret boolean
---@field uncertainty number How many places the enemies think that it may be on.
---@field saved_attack_worth number What an attack is worth if it is saved for a target in reach.
---@field activation number? The worth of activating its summons, cached.
---@field targets { steps: table<Place, integer>, worth: number }[] Visible targets. Only the best counts.
---@field hidden_targets { steps: table<Place, integer>, worth: number }[] Where hidden enemies may be. These add up.
---@field threats { steps: table<Place, integer>, cost: number }[]
---@field spots Worths? What the goals add or take away for standing on each place.
---@field watched Place[] Where its trail would be found at once.
---@field attractions table<Place, number> A cache, as are the next two.
---@field risks table<Place, number>
---@field best_attacks table<Place, number>

---@param heuristic Heuristic
local function read_hand(heuristic)
  local me, hand = heuristic.me, heuristic.me.hand
  if not hand or not core.can_see(hand) then
    heuristic.attacks, heuristic.steps, heuristic.can_transform = 1, 1, me.special and traits.of(me.special).transforms
    return
  end
  local held, half, attacks, habitat_attacks, steps, summons = heuristic.held, heuristic.half, 0, 0, 0, 0
  for _, card in ipairs(core.cards(hand)) do
    local face = traits.face(card, half)
    if face.effect and (face.colour == "red" or face.colour == "blue") then
      local it = face.traits
      held[#held + 1], steps, summons = face, steps + it.steps, summons + it.summons
      if face.habitat then
        habitat_attacks = habitat_attacks + it.attacks
      else
        attacks = attacks + it.attacks
      end
      if it.transforms then heuristic.can_transform = true end
    end
  end
  heuristic.attacks, heuristic.habitat_attacks, heuristic.steps, heuristic.spare_damage =
    attacks, habitat_attacks, steps, summons * 0.4
end

---How many attacks it can make on a place today.
---@param heuristic Heuristic
---@param place Place
---@return number
function heuristics.attacks_on(heuristic, place)
  local home = heuristic.habitat_attacks
  return heuristic.attacks
    + (home > 0 and (heuristic.can_transform or core.is(place, heuristic.me.habitat)) and home or 0)
end

---How much damage it can deal on a place today.
---@param heuristic Heuristic
---@param place Place
---@param attacks number
---@return number
local function firepower(heuristic, place, attacks)
  local owner = not heuristic.has_hand and heuristic.me.owner
  if owner and owner.at then
    local master = heuristics.of(heuristic.outlook, owner)
    return heuristic.damage * 1.5 + master.damage * heuristics.attacks_on(master, place) * 0.7
  end
  return attacks * heuristic.damage + (attacks >= 1 and heuristic.spare_damage or 0)
end

---The expected loss from standing on a place, if its enemies know that it is there.
---@param heuristic Heuristic
---@param place Place
---@return number
function heuristics.risk(heuristic, place)
  local risk = heuristic.risks[place]
  if risk then return risk end
  risk = 0
  for _, threat in ipairs(heuristic.threats) do
    risk = risk + threat.cost * (THREAT[threat.steps[place]] or 0)
  end
  heuristic.risks[place] = risk
  return risk
end

---@param heuristic Heuristic
local function find_threats(heuristic)
  local me, outlook = heuristic.me, heuristic.outlook
  local caution = outlook.team_study.wins_on_time and CAUTION.patient
    or outlook.is_last_day and CAUTION.desperate
    or CAUTION.usual
  for _, enemy in ipairs(outlook.enemies) do
    local prize = enemy.force and enemy.force.prize_for[me]
    local per_wound = prize and math.max(prize.per_wound, outlook.study.healing_worth[me] or 0)
      or enemy.force and not heuristic.has_hand and prizes.plain_worth(me)
      or 0
    -- Discount cheap wounds: only a hunter's last wound matters much, and a Beast usually prefers other targets.
    if per_wound < 10 and heuristic.has_hand then per_wound = per_wound * 0.25 end
    local danger = per_wound * caution * enemy.attack_chance
    for nth = 1, danger > SLIGHT and #enemy.places or 0 do
      local cost, place = danger * enemy.chances[nth], enemy.places[nth]
      if cost > SLIGHT then
        heuristic.threats[#heuristic.threats + 1] = { steps = outlook.study.steps[place], cost = cost }
      end
    end
  end
  for _, hostile in ipairs(heuristic.has_hand and outlook.study.hostiles or NONE) do
    local cost = (outlook.study.healing_worth[me] or 0) * caution * 0.5
    if hostile.at then
      heuristic.threats[#heuristic.threats + 1] = { steps = outlook.study.steps[hostile.at], cost = cost }
    end
  end
end

---@param heuristic Heuristic
---@param prize Prize
---@param place Place
---@param steps table<Place, integer>
---@return number worth The worth of standing on the target's place.
local function target_worth(heuristic, prize, place, steps)
  if prize.is_shielded then return prize.worth * TOMORROW end
  local left, distance = max(1, prize.health - prize.target.wounds), steps[heuristic.at] or 0
  local share = min(1, firepower(heuristic, place, heuristics.attacks_on(heuristic, place)) / left)
  if share < 1 and prize.heals then share = 0 end
  if distance > heuristic.steps + 1 and heuristic.has_hand then share = share * 0.5 end
  local needed = math.ceil(left / heuristic.damage)
  local worth = prize.heals and prize.worth or prize.per_wound * left
  if share > 0 then
    heuristic.saved_attack_worth = max(heuristic.saved_attack_worth, worth / needed * (DISCOUNT[distance] or 0))
  end
  worth = worth * max(share, heuristic.outlook.is_last_day and 0 or TOMORROW) / (0.55 + 0.45 * needed)
  if heuristic.moves_in_secret then
    worth = max(worth * 0.3, worth - heuristics.risk(heuristic, place) * 0.5 * min(needed, 2))
  end
  return worth * ON_TARGET
end

---@param heuristic Heuristic
---@param force Force
local function add_visible_targets(heuristic, force)
  local all_steps, at, targets, strongest = heuristic.outlook.study.steps, heuristic.at, heuristic.targets, 0.2
  local is_unarmed = heuristic.has_hand and heuristic.attacks + heuristic.habitat_attacks == 0
  local share = is_unarmed and (heuristic.outlook.is_last_day and 0 or TOMORROW) or 1
  for _, prize in ipairs(force.prizes) do
    local most = prize.worth * ON_TARGET * share
    if most <= strongest then return end
    local place = prize.target.at
    local steps = all_steps[place]
    local distance = steps and steps[at] or 0
    -- Skip a target that would score below the best so far even if it were a step or two nearer.
    if steps and most * (DISCOUNT[distance] or 0) * 1.5 > strongest and not prize.target.hidden then
      local worth = target_worth(heuristic, prize, place, steps)
      targets[#targets + 1], strongest =
        { steps = steps, worth = worth }, max(strongest, worth * (DISCOUNT[distance] or 0))
    end
  end
end

---@param heuristic Heuristic
---@param enemy Enemy
---@param prize Prize
local function add_hidden_enemy(heuristic, enemy, prize)
  local study = heuristic.outlook.study
  local heading = outlooks.team_study_of(study, enemy.piece.team).heading
  local worth = prize.per_wound * heuristic.damage * (0.6 + 0.25 * min(heuristic.attacks, 2))
  local by_place = {}
  for nth, place in ipairs(enemy.places) do
    local chance, goal = enemy.chances[nth], heading[place] or place
    by_place[place] = (by_place[place] or 0) + chance * (1 - AMBUSH)
    by_place[goal] = (by_place[goal] or 0) + chance * AMBUSH
  end
  for place, chance in pairs(by_place) do
    if chance > 0.03 then
      heuristic.hidden_targets[#heuristic.hidden_targets + 1] = { steps = study.steps[place], worth = worth * chance }
    end
  end
  heuristic.saved_attack_worth =
    max(heuristic.saved_attack_worth, prize.per_wound * heuristic.damage * 0.7 * heuristic.outlook.enemy_activity)
end

---@param heuristic Heuristic
---@param spots Worths?
---@param share number
local function add_spots(heuristic, spots, share)
  for place, worth in pairs(spots or NONE) do
    if worth > 0 then
      heuristic.targets[#heuristic.targets + 1] =
        { steps = heuristic.outlook.study.steps[place], worth = worth * share }
    end
  end
end

---Fills in the heuristic for one of the team's own pieces: its visible targets, hidden enemies and threats.
---@param heuristic Heuristic
local function fill_for_own_piece(heuristic)
  local me, outlook, force = heuristic.me, heuristic.outlook, heuristic.force
  local profile = outlook.study.profiles[heuristic.kind] or studying.profile(me)
  heuristic.half, heuristic.damage, heuristic.moves_in_secret, heuristic.powers =
    profile.half, profile.damage, profile.moves_in_secret, me.powers
  read_hand(heuristic)
  heuristic.spare_damage = heuristic.spare_damage + heuristic.powers
  if me.hidden then heuristic.uncertainty = #core.possible_places(me, true) end
  if heuristic.moves_in_secret then heuristic.watched = core.places_of "person" end
  find_threats(heuristic)
  if force then add_visible_targets(heuristic, force) end
  for _, enemy in ipairs(force and heuristic.has_hand and outlook.enemies or NONE) do
    local prize = force and force.prize_for[enemy.piece]
    if prize and prize.worth > 0 and enemy.piece.hidden then add_hidden_enemy(heuristic, enemy, prize) end
    if not prize and not outlook.study.known[enemy.piece] then
      heuristic.targets[#heuristic.targets + 1] =
        { steps = outlook.study.steps[enemy.places[1]], worth = prizes.plain_worth(enemy.piece) * ON_TARGET }
    end
  end
  if not next(outlook.team_study.grounds) then return end
  local grounds, habitat = nil, (me.owner or me).habitat
  for place, worth in
    pairs((heuristic.has_hand or heuristic.can_transform) and outlook.team_study.grounds[habitat] or NONE)
  do
    grounds = grounds or {}
    grounds[place] = not core.is(place, habitat) and worth or nil
  end
  add_spots(heuristic, grounds, heuristic.can_transform and 0.6 or 0.35)
end

---Fills it in for any other piece that the team may move, such as a settler. That piece should keep away from
---enemies who would kill it, and go to the team's figures, to be killed or guarded by them.
---@param heuristic Heuristic
local function fill_for_other_piece(heuristic)
  local me, outlook = heuristic.me, heuristic.outlook
  find_threats(heuristic)
  for _, friend in ipairs(core.pieces "figure") do
    local force = friend.team == outlook.team and outlooks.force_of(outlook.study, friend)
    local prize = force and force.prize_for[me]
    local worth = prize and prize.worth * 0.3 or friend.team == outlook.team and heuristic.threats[1] and 3 or 0
    if worth > 0 then
      heuristic.targets[#heuristic.targets + 1] = { steps = outlook.study.steps[friend.at], worth = worth }
    end
  end
end

---@param outlook Outlook
---@param me Piece
---@return Heuristic
function heuristics.of(outlook, me)
  local heuristic = outlook.heuristics[me]
  if heuristic then return heuristic end
  local kind = me.kind
  heuristic = {
    me = me,
    kind = kind,
    at = me.at,
    outlook = outlook,
    force = outlooks.force_of(outlook.study, me),
    half = me.role or "beast",
    has_hand = me.hand ~= false,
    held = {},
    damage = 1,
    powers = 0,
    attacks = 0,
    habitat_attacks = 0,
    can_transform = false,
    steps = 0,
    spare_damage = 0,
    moves_in_secret = false,
    uncertainty = 1,
    saved_attack_worth = 0,
    targets = {},
    hidden_targets = {},
    threats = {},
    spots = outlook.team_study.spots[kind],
    watched = NONE,
    attractions = {},
    risks = {},
    best_attacks = {},
  }
  outlook.heuristics[me] = heuristic
  if me.team == outlook.team then
    fill_for_own_piece(heuristic)
  else
    fill_for_other_piece(heuristic)
  end
  add_spots(heuristic, heuristic.spots, 1)
  return heuristic
end

---@param heuristic Heuristic
---@param place Place
---@return number
local function attraction(heuristic, place)
  local best, sum = 0, 0
  for _, target in ipairs(heuristic.targets) do
    local worth = target.worth * (DISCOUNT[target.steps[place]] or 0)
    if worth > best then best = worth end
  end
  for _, target in ipairs(heuristic.hidden_targets) do
    sum = sum + target.worth * (DISCOUNT[target.steps[place]] or 0)
  end
  local total = max(best, sum) + 0.3 * min(best, sum) + min(0, heuristic.spots and heuristic.spots[place] or 0)
  heuristic.attractions[place] = total
  return total
end

---What it is worth to stand on a place.
---@param heuristic Heuristic
---@param place Place
---@param uncertainty number How many places the enemies would think that it may be on.
---@return number
function heuristics.position(heuristic, place, uncertainty)
  if uncertainty > 2 and table.find(heuristic.watched, place) then uncertainty = 2 end
  return (heuristic.attractions[place] or attraction(heuristic, place))
    - (heuristic.risks[place] or heuristics.risk(heuristic, place)) / (0.45 + 0.55 * uncertainty)
end

---What dealing damage to a piece now is worth.
---@param heuristic Heuristic
---@param target Piece
---@param amount number
---@return number
function heuristics.damage_worth(heuristic, target, amount)
  local prize = heuristic.force and heuristic.force.prize_for[target]
  if not prize then
    local plain = target.team and prizes.plain_worth(target) or 0
    return target.team == heuristic.outlook.team and -plain or plain
  end
  local left = max(1, prize.health - target.wounds)
  local worth = prize.heals and prize.worth or prize.per_wound * left
  if amount >= left then return worth end
  if not prize.heals or worth < 0 then return worth * amount / left end
  local place = target.at
  local can_finish = firepower(heuristic, place, max(1, heuristics.attacks_on(heuristic, place))) >= left
  return worth * amount / left * (can_finish and 0.8 or 0.1)
end

---What one attack on a piece is worth, with any ancient powers that are worth spending on it.
---@param heuristic Heuristic
---@param target Piece
---@return number
function heuristics.attack_worth(heuristic, target)
  local best = heuristics.damage_worth(heuristic, target, heuristic.damage)
  for spent = 1, heuristic.powers do
    best = max(
      best,
      heuristics.damage_worth(heuristic, target, heuristic.damage + spent) - spent * heuristic.outlook.team_study.power
    )
  end
  return best
end

return heuristics
