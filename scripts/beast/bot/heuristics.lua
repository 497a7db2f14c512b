-- The heuristic for one piece in one position: what each attack is worth, and what it is worth to stand on each place.

local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"

local heuristics = {}

local max, min = math.max, math.min

local NONE = {}
---A threat that costs less than this is ignored.
local SLIGHT = 0.4
---What is left of a goal's place that a team mate is nearer to.
local LEFT_TO_A_MATE = 0.3

---@class Heuristic
---@field me Piece
---@field kind string
---@field at Place?
---@field outlook Outlook
---@field weights Weights
---@field force Force?
---@field half string The half of the action cards that it plays.
---@field has_hand boolean
---@field steps_to table<Place, table<Place, integer>> Its own distances, by the destination and then by the start.
---@field held Face[] The red and blue cards in its hand.
---@field damage number The damage of one attack.
---@field powers integer
---@field attacks number The attacks in its hand that work anywhere.
---@field habitat_attacks number The attacks in its hand that need its habitat.
---@field can_transform boolean
---@field can_search boolean
---@field can_pull boolean
---@field wound number What its next wound would cost its team.
---@field steps number The steps that the cards in its hand allow.
---@field spare_damage number The extra damage that ancient powers and summons can add.
---@field moves_in_secret boolean
---@field uncertainty number How many places the enemies think that it may be on.
---@field saved_attack_worth number What an attack is worth if it is saved for a target in reach.
---@field event table? What it may react to.
---@field activation number? The worth of activating its summons, cached.
---@field targets { steps: table<Place, integer>, worth: number, piece: Piece? }[] Visible targets. Only the best counts.
---@field hidden_targets { steps: table<Place, integer>, worth: number }[] Where hidden enemies may be. These add up.
---@field threats { steps: table<Place, integer>, cost: number }[]
---@field spots Worths? What the goals add or take away for standing on each place.
---@field mates Piece[] The other figures of its team.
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
      if it.searches then heuristic.can_search = true end
      if it.pulls then heuristic.can_pull = true end
    end
  end
  heuristic.attacks, heuristic.habitat_attacks, heuristic.steps, heuristic.spare_damage =
    attacks, habitat_attacks, steps, summons * heuristic.weights.spare_blows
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
    local own = heuristic.weights
    return heuristic.damage * own.summon_blows + master.damage * heuristics.attacks_on(master, place) * own.owner_blows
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
  local threats = heuristic.weights.threats
  risk = 0
  for _, threat in ipairs(heuristic.threats) do
    risk = risk + threat.cost * (threats[threat.steps[place]] or 0)
  end
  heuristic.risks[place] = risk
  return risk
end

---@param heuristic Heuristic
local function find_threats(heuristic)
  local me, outlook, own = heuristic.me, heuristic.outlook, heuristic.weights
  local caution = me.team ~= outlook.team and own.caution_for_others
    or outlook.team_study.wins_on_time and own.caution_ahead
    or outlook.is_last_day and own.caution_last
    or own.caution
  for _, enemy in ipairs(outlook.enemies) do
    local prize = enemy.force and enemy.force.prize_for[me]
    local per_wound = prize and max(prizes.per_wound(prize, own), heuristic.wound)
      or enemy.force and not heuristic.has_hand and prizes.plain_worth(me, own)
      or 0
    -- Discount cheap wounds: only a hunter's last wound matters much, and a Beast usually prefers other targets.
    if per_wound < 10 and heuristic.has_hand then per_wound = per_wound * own.cheap_wounds end
    local danger = per_wound * caution * enemy.attack_chance
    for nth = 1, danger > SLIGHT and #enemy.places or 0 do
      local cost, place = danger * enemy.chances[nth], enemy.places[nth]
      if cost > SLIGHT then
        heuristic.threats[#heuristic.threats + 1] = { steps = outlook.study.steps[place], cost = cost }
      end
    end
  end
  for _, hostile in ipairs(heuristic.has_hand and outlook.study.hostiles or NONE) do
    local cost = heuristic.wound * caution * 0.5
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
  local own = heuristic.weights
  if prize.is_shielded then return prize.worth * own.tomorrow end
  local left, distance = max(1, prize.health - prize.target.wounds), steps[heuristic.at] or 0
  local share = min(1, firepower(heuristic, place, heuristics.attacks_on(heuristic, place)) / left)
  if share < 1 and prize.heals then share = 0 end
  if distance > heuristic.steps + 1 and heuristic.has_hand then share = share * own.out_of_reach end
  local needed, worth = math.ceil(left / heuristic.damage), prize.worth
  if share > 0 then
    heuristic.saved_attack_worth = max(heuristic.saved_attack_worth, worth / needed * (own.discounts[distance] or 0))
  end
  worth = worth * max(share, heuristic.outlook.is_last_day and 0 or own.tomorrow) / (1 + own.many_blows * (needed - 1))
  if heuristic.moves_in_secret then
    worth = max(worth * 0.3, worth - heuristics.risk(heuristic, place) * own.danger_at_target * min(needed, 2))
  end
  return worth * own.on_target
end

---@param heuristic Heuristic
---@param force Force
local function add_visible_targets(heuristic, force)
  local all_steps, at, targets, strongest = heuristic.steps_to, heuristic.at, heuristic.targets, 0.2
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
    if steps and most * (discounts[distance] or 0) * 1.5 > strongest and not prize.target.hidden then
      local worth = target_worth(heuristic, prize, place, steps)
      targets[#targets + 1], strongest =
        { steps = steps, worth = worth, piece = prize.target }, max(strongest, worth * (discounts[distance] or 0))
    end
  end
end

---@param heuristic Heuristic
---@param steps table<Place, integer>
---@param place Place? Counts only those who are wanted on this place too.
---@return boolean
local function is_a_mate_nearer(heuristic, steps, place)
  local own_steps, spots = steps[heuristic.at] or 0, heuristic.outlook.team_study.spots
  for _, mate in ipairs(heuristic.mates) do
    local is_wanted = not place or ((spots[mate.kind] or NONE)[place] or 0) > 0
    if is_wanted and (steps[mate.at] or own_steps) < own_steps then return true end
  end
  return false
end

---@param heuristic Heuristic
---@param enemy Enemy
---@param prize Prize
local function add_hidden_enemy(heuristic, enemy, prize)
  local study, own = heuristic.outlook.study, heuristic.weights
  local heading, blow =
    outlooks.team_study_of(study, enemy.piece.team).heading, prizes.per_wound(prize, own) * heuristic.damage
  local worth = blow
    * (own.chase + own.chase_armed * min(heuristic.attacks, 2))
    * (heuristic.can_search and 1 or own.chase_blind)
  -- The surer its place is, the less reason there is to wait for it.
  local by_place, ambush = {}, own.ambush / (1 + own.ambush) * (enemy.places[2] and 1 or 0.5)
  for nth, place in ipairs(enemy.places) do
    local chance, goal = enemy.chances[nth], heading[place] or place
    by_place[place] = (by_place[place] or 0) + chance * (1 - ambush)
    by_place[goal] = (by_place[goal] or 0) + chance * ambush
  end
  for place, chance in pairs(by_place) do
    if chance > 0.03 then
      local steps = heuristic.steps_to[place]
      local share = is_a_mate_nearer(heuristic, steps) and own.shared_target or 1
      heuristic.hidden_targets[#heuristic.hidden_targets + 1] = { steps = steps, worth = worth * chance * share }
    end
  end
  local activity = own.kept_for_idle + (1 - own.kept_for_idle) * heuristic.outlook.enemy_activity
  heuristic.saved_attack_worth = max(heuristic.saved_attack_worth, blow * own.kept_for_hidden * activity)
end

---@param heuristic Heuristic
---@param spots Worths?
---@param share number
local function add_spots(heuristic, spots, share)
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
function heuristics.bringing(outlook, piece, to)
  local now, there, discounts = 0, 0, outlook.weights.discounts
  for spot, worth in pairs(outlook.team_study.spots[piece.kind] or NONE) do
    local steps = outlook.study.steps[spot]
    now, there = max(now, worth * (discounts[steps[piece.at]] or 0)), max(there, worth * (discounts[steps[to]] or 0))
  end
  return there - now
end

---The places from which a pull would bring a piece on its way.
---@param heuristic Heuristic
local function add_pulling_places(heuristic)
  local outlook = heuristic.outlook
  for _, piece in ipairs(next(outlook.team_study.spots) and core.pieces "being" or NONE) do
    local is_wanted = piece.team ~= outlook.team and outlook.team_study.spots[piece.kind]
    for _, place in ipairs(is_wanted and core.within(piece.at, 1) or NONE) do
      local worth = heuristics.bringing(outlook, piece, place)
      if worth > 0 then table.insert(heuristic.targets, { steps = outlook.study.steps[place], worth = worth * 2 }) end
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
  local life = outlook.study.life_worth[me]
  if life then
    local wounds = me.wounds
    heuristic.wound = life / max(1, me.printed_health - wounds * (1 - heuristic.weights.early_wounds))
    heuristic.mates = {}
    for _, other in ipairs(game.order) do
      if other ~= me and other.team == outlook.team and other.at then table.insert(heuristic.mates, other) end
    end
  end
  find_threats(heuristic)
  if heuristic.can_pull then add_pulling_places(heuristic) end
  if force then add_visible_targets(heuristic, force) end
  for _, enemy in ipairs(force and heuristic.has_hand and outlook.enemies or NONE) do
    local prize = force and force.prize_for[enemy.piece]
    if prize and prize.worth > 0 and enemy.piece.hidden then add_hidden_enemy(heuristic, enemy, prize) end
    if not prize and not outlook.study.known[enemy.piece] then
      local worth = prizes.plain_worth(enemy.piece, outlook.weights) * outlook.weights.on_target
      heuristic.targets[#heuristic.targets + 1] = { steps = outlook.study.steps[enemy.places[1]], worth = worth }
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
    weights = outlook.weights,
    force = outlooks.force_of(outlook.study, me),
    half = me.role or "beast",
    has_hand = me.hand ~= false,
    steps_to = outlook.study.detours[me.role] or outlook.study.steps,
    held = {},
    damage = 1,
    powers = 0,
    attacks = 0,
    habitat_attacks = 0,
    can_transform = false,
    can_search = false,
    can_pull = false,
    wound = 0,
    mates = NONE,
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
  local best, sum, discounts = 0, 0, heuristic.weights.discounts
  for _, target in ipairs(heuristic.targets) do
    local worth = target.worth * (discounts[target.steps[place]] or 0)
    if worth > best then best = worth end
  end
  for _, target in ipairs(heuristic.hidden_targets) do
    sum = sum + target.worth * (discounts[target.steps[place]] or 0)
  end
  local total = max(best, sum)
    + heuristic.weights.lesser_lure * min(best, sum)
    + min(0, heuristic.spots and heuristic.spots[place] or 0)
  heuristic.attractions[place] = total
  return total
end

---What its targets make a place worth, leaving danger aside.
---@param heuristic Heuristic
---@param place Place
---@return number
function heuristics.attraction(heuristic, place) return heuristic.attractions[place] or attraction(heuristic, place) end

---What it is worth to stand on a place.
---@param heuristic Heuristic
---@param place Place
---@param uncertainty number How many places the enemies would think that it may be on.
---@return number
function heuristics.position(heuristic, place, uncertainty)
  if uncertainty > 2 and table.find(heuristic.watched, place) then uncertainty = 2 end
  return (heuristic.attractions[place] or attraction(heuristic, place))
    - (heuristic.risks[place] or heuristics.risk(heuristic, place))
      / (1 + heuristic.weights.hiding * (uncertainty - 1))
end

---What dealing damage to a piece now is worth.
---@param heuristic Heuristic
---@param target Piece
---@param amount number
---@return number
function heuristics.damage_worth(heuristic, target, amount)
  local prize = heuristic.force and heuristic.force.prize_for[target]
  if not prize then
    local plain = target.team and prizes.plain_worth(target, heuristic.weights) or 0
    return target.team == heuristic.outlook.team and -plain or plain
  end
  local left = max(1, prize.health - target.wounds)
  local worth, own = prize.worth, heuristic.weights
  if worth > 0 and target.owner and target.team then
    local nearness = outlooks.team_study_of(heuristic.outlook.study, target.team).attraction[target.at] or 0
    worth = worth * (1 + nearness * own.summon_at_goal)
  end
  if amount >= left then return worth end
  if not prize.heals or worth < 0 then return prizes.per_wound(prize, own) * amount end
  local place = target.at
  local can_finish = firepower(heuristic, place, max(1, heuristics.attacks_on(heuristic, place))) >= left
  return worth * amount / left * (can_finish and own.finishing or own.unfinished)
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

---What being revealed on a place is expected to cost, by the traps there.
---@param heuristic Heuristic
---@param place Place
---@return number
function heuristics.trap_risk(heuristic, place)
  local traps = 0
  for _, trap in ipairs(heuristic.moves_in_secret and game.traps or NONE) do
    if core.is(place, trap.zone) then traps = traps + 1 end
  end
  return traps * heuristic.wound * heuristic.weights.trap_fear
end

---What paying so many grudges costs, with what they were needed for: an action, or a better card in the hand.
---@param heuristic Heuristic
---@param cost integer
---@param bought Face? The card that they pay for.
---@return number
function heuristics.price(heuristic, cost, bought)
  if cost == 0 then return 0 end
  local team_study, purse, missed = heuristic.outlook.team_study, figures.grudges(heuristic.me), 0
  if purse >= team_study.reserve and purse - cost < team_study.reserve then missed = team_study.reserve_worth end
  for _, held in ipairs(heuristic.held) do
    if held ~= bought and held.cost <= purse and held.cost > purse - cost then
      local attacks = held.traits.attacks * heuristic.saved_attack_worth
      missed = max(missed, max(attacks, held.hand_worth) - (bought and bought.hand_worth or held.hand_worth))
    end
  end
  return cost * team_study.grudge + missed
end

return heuristics
