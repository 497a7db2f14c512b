-- Choosing what to do on a turn. A card scores its worth now, plus that of the best second card of the turn, minus
-- the worth of keeping it for later.

local cards = require "beast.bot.cards"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local heuristics = require "beast.bot.heuristics"
local traits = require "beast.bot.traits"

local turn = {}

local max, position = math.max, heuristics.position

local OTHER_COLOUR = { red = "blue", blue = "red", trap = "red" }
local WASTE = -10
local LEAST_GAIN = 0.6
local NONE = {}

---What a move is worth as the card that brings an attack of the other colour to its target. Spare ones are worth less.
---@param heuristic Heuristic
---@param face Face
---@return number
local function carrying(heuristic, face)
  local steps, colour, attacks, carriers = face.traits.steps, face.colour, 0, 0
  if steps < 1 or face.traits.attacks >= 1 then return 0 end
  for _, held in ipairs(heuristic.held) do
    if held.colour ~= colour then
      attacks = attacks + held.traits.attacks
    elseif held.traits.steps >= 1 and held.traits.attacks < 1 then
      carriers = carriers + 1
    end
  end
  local share = math.min(1, attacks / max(1, carriers)) * math.min(2, steps) / 2
  return share * heuristic.saved_attack_worth * heuristic.weights.kept_carrier
end

---What a card would still be worth if it were not played now.
---@param heuristic Heuristic
---@param face Face
---@return number
local function keeping(heuristic, face)
  local outlook, own, it = heuristic.outlook, heuristic.weights, face.traits
  local lasts = face.lasts and not outlook.is_last_day
  local later = lasts and traits.hand_worth(face, outlook.team_study) * own.kept_overnight or 0
  if outlook.is_last_chance then return later end
  local step_worth = heuristic.attacks + heuristic.habitat_attacks > 0 and own.kept_step or own.kept_idle_step
  local attack_worth = (outlook.is_last_day and own.kept_attack_last or own.kept_attack) * heuristic.saved_attack_worth
  local today = math.min(1, it.attacks) * attack_worth
    + math.min(2, it.steps) * step_worth * (heuristic.moves_in_secret and 1 or outlook.enemy_activity)
    + it.summons * own.kept_summon
    + carrying(heuristic, face)
  return max(
    later,
    today + (it.transforms and heuristic.steps > it.steps and outlook.team_study.card_bonus.transforms or 0)
  )
end

---The cards of one colour that could follow the turn's first: the one that attacks, and the one that moves furthest.
---@param heuristic Heuristic
---@param colour string
---@return { attack_card: Face?, move_card: Face? }
local function followers(heuristic, colour)
  local found = {}
  for _, held in ipairs(heuristic.held) do
    local it = held.traits
    if held.colour == colour and it.attacks >= 1 then
      if not found.attack_card or it.searches then found.attack_card = held end
    elseif held.colour == colour and it.steps >= 1 and not held.habitat then
      if not found.move_card or it.steps > found.move_card.traits.steps then found.move_card = held end
    end
  end
  return found
end

---@param heuristic Heuristic
---@param held Face?
---@param at Place
---@param uncertainty number
---@param has_transformed boolean?
---@return number
local function following(heuristic, held, at, uncertainty, has_transformed)
  local habitat = held and not has_transformed and held.habitat
  if not held or habitat and not core.is(at, habitat) then return 0 end
  local gain, to, uncertainty_after = estimates.run(held.effect.gist, heuristic, at, uncertainty)
  local worth = gain + position(heuristic, to, uncertainty_after) - position(heuristic, at, uncertainty)
  return max(0, worth - keeping(heuristic, held))
end

---@param heuristic Heuristic
---@param face Face
---@param next_up { attack_card: Face?, move_card: Face? }
---@param may_rest boolean The player may pass, or end the turn.
---@return number
local function card_score(heuristic, face, next_up, may_rest)
  local from, own, price = assert(heuristic.at), heuristic.weights, heuristics.price(heuristic, face.cost, face)
  if face.colour == "trap" then return own.trap + face.playing - price * 0.5 end
  local effect = face.effect
  if not effect then return WASTE end
  local it, attack_card = face.traits, next_up.attack_card
  local gain, at, uncertainty = estimates.run(
    effect.gist,
    heuristic,
    from,
    heuristic.uncertainty,
    attack_card and it.attacks < 1 and attack_card.traits or nil
  )
  local worth = gain + position(heuristic, at, uncertainty) - position(heuristic, from, heuristic.uncertainty)
  if gain <= 0 and at == from and uncertainty == heuristic.uncertainty then
    if may_rest then return WASTE end
    worth = own.idle_card
  elseif next_up ~= NONE then
    local escape = uncertainty == 1
        and heuristic.moves_in_secret
        and following(heuristic, next_up.move_card, at, uncertainty)
      or 0
    worth = worth + own.second_card * max(following(heuristic, attack_card, at, uncertainty, it.transforms), escape)
  end
  return worth
    + face.playing
    - keeping(heuristic, face) * own.kept
    - price
    + (face.is_an_action and own.action_card or 0)
end

---What giving a card up costs.
---@param heuristic Heuristic
---@param card Card
---@return number
function turn.loss(heuristic, card)
  local face, own = traits.face(card, heuristic.half), heuristic.weights
  local worth = cards.worth_keeping(face, heuristic.outlook.team_study)
    * (face.lasts and not heuristic.outlook.is_last_day and own.discarded_lasting or own.discarded)
  return max(worth, keeping(heuristic, face)) - (face.is_an_action and own.action_card or 0)
end

---@param heuristic Heuristic
---@return number
local function cheapest_card(heuristic)
  local least = nil
  for _, card in ipairs(core.cards(heuristic.me.hand)) do
    least = math.min(least or math.huge, turn.loss(heuristic, card))
  end
  return least or 0
end

---@param heuristic Heuristic
---@return number
local function pass_score(heuristic)
  local outlook, own = heuristic.outlook, heuristic.weights
  local is_ahead = outlook.is_last_day and outlook.team_study.wins_on_time
  if is_ahead then return outlook.is_last_chance and 100 or own.pass + own.pass_ahead end
  local score, held = own.pass + (outlook.is_last_day and own.pass_behind or 0), core.count(heuristic.me.hand, "action")
  for _, other in ipairs(outlook.order) do
    if other.at and core.count(other.hand, "action") > held then return score end
  end
  -- Everyone else may pass too, and then the cards that were kept for today are lost.
  for _, face in ipairs(heuristic.held) do
    if outlook.is_last_day or not face.lasts then score = score - keeping(heuristic, face) * own.lost_by_passing end
  end
  return score
end

---@param heuristic Heuristic
---@param it Action
---@return number score
---@return boolean? is_to_be_tried
local function action_score(heuristic, it)
  local own = heuristic.weights
  if it.id == "end" then return own.end_turn end
  if it.id == "pass" then return pass_score(heuristic) end
  if traits.of(it.gets).is_opaque then return 0, true end
  local fleeing = own.flee + own.flee_late * (1 - heuristic.outlook.enemy_activity)
  local price = heuristics.price(heuristic, it.costs) + (it.discards and cheapest_card(heuristic) - fleeing or 0)
  return estimates.now(it.gets.gist, heuristic) - price
end

---@param query Query
---@param heuristic Heuristic
---@return number[] scores
---@return integer[] to_try
function turn.rate(query, heuristic)
  local scores, to_try, room = table.create(#query.options), {}, query.room
  local next_up = { red = room.red and followers(heuristic, "red"), blue = room.blue and followers(heuristic, "blue") }
  local may_rest, resting = false, 0
  for _, option in ipairs(query.options) do
    may_rest = may_rest or option.id == "pass" or option.id == "end"
  end
  for nth, option in ipairs(query.options) do
    local face, is_to_be_tried = option.card and traits.face(option.card, heuristic.half), nil
    if face and face.colour ~= "trap" and face.traits.is_opaque then
      scores[nth], is_to_be_tried = 1, true
    elseif face then
      scores[nth] = card_score(heuristic, face, next_up[OTHER_COLOUR[face.colour]] or NONE, may_rest)
    else
      scores[nth], is_to_be_tried = action_score(heuristic, option)
    end
    to_try[#to_try + 1] = is_to_be_tried and nth or nil
    if option.id == "pass" or option.id == "end" then resting = scores[nth] end
  end
  -- A card for nothing, or an action that costs nothing and could be taken for ever, must never beat doing nothing.
  for nth, option in ipairs(query.options) do
    if scores[nth] == WASTE then
      scores[nth] = resting + WASTE
    elseif option.gets and option.id ~= "pass" and not option.discards and option.costs == 0 then
      scores[nth] = scores[nth] + resting - LEAST_GAIN
    end
  end
  return scores, to_try
end

return turn
