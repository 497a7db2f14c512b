-- The heuristic for one piece in one position: what it holds, and what it is worth to stand on each place.

local core = require "stdlib.core"
local danger = require "beast.bot.danger"
local figures = require "beast.rules.figures"
local lures = require "beast.bot.lures"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"

local heuristics = {}

local max, min = math.max, math.min

local NONE = {}

---@class Heuristic
---@field me Piece
---@field kind string
---@field at Place?
---@field outlook Outlook
---@field weights Weights
---@field force Force?
---@field master Heuristic? For a summon of its own team, that of its owner.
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

---Fills in the heuristic for one of the team's own pieces: its visible targets, hidden enemies and threats.
---@param heuristic Heuristic
local function fill_for_own_piece(heuristic)
  local me, outlook, force = heuristic.me, heuristic.outlook, heuristic.force
  local profile = outlook.study.profiles[heuristic.kind] or studying.profile(me)
  heuristic.half, heuristic.damage, heuristic.moves_in_secret, heuristic.powers =
    profile.half, profile.damage, profile.moves_in_secret, me.powers
  read_hand(heuristic)
  local owner = not heuristic.has_hand and me.owner
  heuristic.master = owner and owner.at and heuristics.of(outlook, owner) or nil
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
  danger.find_threats(heuristic)
  if heuristic.can_pull then lures.add_pulling_places(heuristic) end
  if force then lures.add_visible_targets(heuristic, force) end
  for _, enemy in ipairs(force and heuristic.has_hand and outlook.enemies or NONE) do
    local prize = force and force.prize_for[enemy.piece]
    if prize and prize.worth > 0 and enemy.piece.hidden then lures.add_hidden_enemy(heuristic, enemy, prize) end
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
  lures.add_spots(heuristic, grounds, heuristic.can_transform and 0.6 or 0.35)
end

---Fills it in for any other piece that the team may move, such as a settler. That piece should keep away from
---enemies who would kill it, and go to the team's figures, to be killed or guarded by them.
---@param heuristic Heuristic
local function fill_for_other_piece(heuristic)
  local me, outlook = heuristic.me, heuristic.outlook
  danger.find_threats(heuristic)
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
  lures.add_spots(heuristic, heuristic.spots, 1)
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
    - (heuristic.risks[place] or danger.risk(heuristic, place)) / (1 + heuristic.weights.hiding * (uncertainty - 1))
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
