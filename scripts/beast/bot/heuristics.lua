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

---The room that short lists get at first, so that most never have to grow.
local USUAL_COUNT = 4

---@class Heuristic
---@field me Piece
---@field kind string
---@field at Place?
---@field number integer? That of its place.
---@field numbers table<Place, integer>
---@field habitat string?
---@field outlook Outlook
---@field weights Weights
---@field force Force?
---@field master Heuristic? For a summon of its own team, that of its owner.
---@field half string The half of the action cards that it plays.
---@field has_hand boolean
---@field steps_to table<Place, Steps> Its own distances, by the destination.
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
---@field targets Lure[] Visible targets. Only the best counts.
---@field hidden_targets Lure[] Where hidden enemies may be. These add up.
---@field threats { steps: Steps, cost: number }[]
---@field spots Worths? What the goals add or take away for standing on each place.
---@field mates { kind: string, number: integer }[] The other figures of its team, with the numbers of their places.
---@field watched Place[] Where its trail would be found at once.
---@field attractions number[] A cache by the number of each place, as are the next three.
---@field risks number[]
---@field best_attacks number[]?
---@field hidden_worths number[]?

---@param heuristic Heuristic
---@param hand Pile?
local function read_hand(heuristic, hand)
  if not hand or not core.can_see(hand) then
    local special = heuristic.me.special
    heuristic.attacks, heuristic.steps, heuristic.can_transform = 1, 1, special and traits.of(special).transforms
    return
  end
  local cards, half, attacks, habitat_attacks, steps, summons = core.cards(hand), heuristic.half, 0, 0, 0, 0
  local held = table.create(#cards)
  heuristic.held = held
  for nth = 1, #cards do
    local face = traits.face(cards[nth], half)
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

---@param heuristic Heuristic
local function find_mates(heuristic)
  local outlook, mates = heuristic.outlook, table.create(USUAL_COUNT)
  for _, other in ipairs(outlook.order) do
    if other ~= heuristic.me and other.team == outlook.team then
      local kind, at = core.read(other, "kind", "at")
      mates[#mates + 1] = at and { kind = kind, number = heuristic.numbers[at] }
    end
  end
  heuristic.mates = mates
end

---Fills in the heuristic for one of the team's own pieces: its visible targets, hidden enemies and threats.
---@param heuristic Heuristic
---@param hand Pile?
local function fill_for_own_piece(heuristic, hand)
  local me, outlook, force = heuristic.me, heuristic.outlook, heuristic.force
  local profile = outlook.study.profiles[heuristic.kind] or studying.profile(me)
  local powers, is_hidden = core.read(me, "powers", "hidden")
  heuristic.half, heuristic.damage, heuristic.moves_in_secret, heuristic.powers =
    profile.half, profile.damage, profile.moves_in_secret, powers
  read_hand(heuristic, hand)
  local owner = not hand and me.owner
  if owner and owner.at then heuristic.master = heuristics.of(outlook, owner) end
  heuristic.spare_damage = heuristic.spare_damage + powers
  if is_hidden then heuristic.uncertainty = #core.possible_places(me, true) end
  if heuristic.moves_in_secret then heuristic.watched = core.places_of "person" end
  local life = outlook.study.life_worth[me]
  if life then
    local wounds, health = core.read(me, "wounds", "printed_health")
    heuristic.wound = life / max(1, health - wounds * (1 - heuristic.weights.early_wounds))
    find_mates(heuristic)
  end
  danger.find_threats(heuristic, true)
  if heuristic.can_pull then lures.add_pulling_places(heuristic) end
  if force then lures.add_visible_targets(heuristic, force) end
  for _, enemy in ipairs(force and heuristic.has_hand and outlook.enemies or NONE) do
    local prize = force and force.prize_for[enemy.piece]
    if prize and prize.worth > 0 and enemy.is_hidden then lures.add_hidden_enemy(heuristic, enemy, prize) end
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
  danger.find_threats(heuristic, false)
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
  local study = outlook.study
  local kind, at, role, hand, team, habitat = core.read(me, "kind", "at", "role", "hand", "team", "habitat")
  heuristic = {
    me = me,
    kind = kind,
    at = at,
    number = study.numbers[at],
    numbers = study.numbers,
    habitat = habitat,
    outlook = outlook,
    weights = outlook.weights,
    force = outlooks.force_of(study, me),
    half = role or "beast",
    has_hand = hand ~= false,
    steps_to = study.detours[role] or study.steps,
    held = NONE,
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
    targets = table.create(USUAL_COUNT),
    hidden_targets = NONE,
    threats = table.create(USUAL_COUNT),
    spots = outlook.team_study.spots[kind],
    watched = NONE,
    attractions = table.create(#study.places),
    risks = table.create(#study.places),
  }
  outlook.heuristics[me] = heuristic
  if team == outlook.team then
    fill_for_own_piece(heuristic, hand)
  else
    fill_for_other_piece(heuristic)
  end
  lures.add_spots(heuristic, heuristic.spots, 1)
  return heuristic
end

---@param heuristic Heuristic
---@param place Place
---@param number integer
---@return number
local function attraction(heuristic, place, number)
  local best, sum, discounts = 0, 0, heuristic.weights.discounts
  local targets, hidden_targets, spots = heuristic.targets, heuristic.hidden_targets, heuristic.spots
  for nth = 1, #targets do
    local target = targets[nth]
    local worth = target.worth * (discounts[target.steps[number]] or 0)
    if worth > best then best = worth end
  end
  for nth = 1, #hidden_targets do
    local target = hidden_targets[nth]
    sum = sum + target.worth * (discounts[target.steps[number]] or 0)
  end
  local total = max(best, sum) + heuristic.weights.lesser_lure * min(best, sum) + min(0, spots and spots[place] or 0)
  heuristic.attractions[number] = total
  return total
end

---What its targets make a place worth, leaving danger aside.
---@param heuristic Heuristic
---@param place Place
---@return number
function heuristics.attraction(heuristic, place)
  local number = heuristic.numbers[place]
  return heuristic.attractions[number] or attraction(heuristic, place, number)
end

---What it is worth to stand on a place.
---@param heuristic Heuristic
---@param place Place
---@param uncertainty number How many places the enemies would think that it may be on.
---@return number
function heuristics.position(heuristic, place, uncertainty)
  if uncertainty > 2 and table.find(heuristic.watched, place) then uncertainty = 2 end
  local number = heuristic.numbers[place]
  return (heuristic.attractions[number] or attraction(heuristic, place, number))
    - (heuristic.risks[number] or danger.risk(heuristic, place)) / (1 + heuristic.weights.hiding * (uncertainty - 1))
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
