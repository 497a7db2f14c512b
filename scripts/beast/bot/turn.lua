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
local TRAP = 4
local NONE = {}

---What a card would still be worth if it were not played now.
---@param heuristic Heuristic
---@param face Face
---@return number
local function keeping(heuristic, face)
  local outlook, it = heuristic.outlook, face.traits
  local later = face.lasts and not outlook.is_last_day and traits.hand_worth(face, outlook.team_study) * 0.55 or 0
  if outlook.is_last_chance then return later end
  local step_worth = heuristic.moves_in_secret and (heuristic.attacks + heuristic.habitat_attacks > 0 and 1.2 or 0.3)
    or 0.9 * outlook.enemy_activity
  local today = math.min(1, it.attacks) * 0.5 * heuristic.saved_attack_worth + math.min(2, it.steps) * step_worth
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
---@return number
local function following(heuristic, held, at, uncertainty)
  local habitat = held and held.habitat
  if not held or habitat and not core.is(at, habitat) then return 0 end
  local gain, to, uncertainty_after = estimates.run(held.effect.gist, heuristic, at, uncertainty)
  local worth = gain + position(heuristic, to, uncertainty_after) - position(heuristic, at, uncertainty)
  return max(0, worth - keeping(heuristic, held))
end

---@param heuristic Heuristic
---@param face Face
---@param next_up { attack_card: Face?, move_card: Face? }
---@return number
local function card_score(heuristic, face, next_up)
  local from, price = assert(heuristic.at), face.cost * heuristic.outlook.team_study.grudge
  if face.colour == "trap" then return TRAP - price * 0.5 end
  local effect = face.effect
  if not effect then return -1 end
  local it, attack_card = face.traits, next_up.attack_card
  local gain, at, uncertainty = estimates.run(
    effect.gist,
    heuristic,
    from,
    heuristic.uncertainty,
    attack_card and it.attacks < 1 and attack_card.traits or nil
  )
  local worth = gain + position(heuristic, at, uncertainty) - position(heuristic, from, heuristic.uncertainty)
  if next_up ~= NONE and (worth > 0 or at ~= from or uncertainty ~= heuristic.uncertainty) then
    local escape = uncertainty == 1
        and heuristic.moves_in_secret
        and following(heuristic, next_up.move_card, at, uncertainty)
      or 0
    worth = worth + 0.9 * max(following(heuristic, attack_card, at, uncertainty), escape)
  end
  return worth - keeping(heuristic, face) - price
end

---@param heuristic Heuristic
---@return number
local function cheapest_card(heuristic)
  local least, cheapest = math.huge, nil
  for _, card in ipairs(core.cards(heuristic.me.hand)) do
    local face = traits.face(card, heuristic.half)
    if cards.worth_keeping(face, heuristic.outlook.team_study) < least then
      least, cheapest = cards.worth_keeping(face, heuristic.outlook.team_study), face
    end
  end
  return cheapest and max(least * 0.5, keeping(heuristic, cheapest)) or 0
end

---@param heuristic Heuristic
---@param it Action
---@return number score
---@return boolean? is_to_be_tried
local function action_score(heuristic, it)
  local outlook = heuristic.outlook
  if it.id == "end" then return 0 end
  if it.id == "pass" then
    local wins = outlook.is_last_day and outlook.team_study.wins_on_time and outlook.is_last_chance
    return wins and 100 or 0
  end
  -- An action that costs nothing could be taken for ever, so it must really gain something.
  local is_free = not it.discards and it.costs == 0
  if traits.of(it.gets).is_opaque then return is_free and -0.6 or 0.3, true end
  local price = it.costs * outlook.team_study.grudge
    + (it.discards and cheapest_card(heuristic) + 1.5 or 0)
    + (is_free and 0.6 or 0)
  return estimates.now(it.gets.gist, heuristic) - price
end

---@param query Query
---@param heuristic Heuristic
---@return number[] scores
---@return integer[] to_try
function turn.rate(query, heuristic)
  local scores, to_try, room = {}, {}, query.room
  local next_up = { red = room.red and followers(heuristic, "red"), blue = room.blue and followers(heuristic, "blue") }
  for nth, option in ipairs(query.options) do
    local face, is_to_be_tried = option.card and traits.face(option.card, heuristic.half), nil
    if face and face.colour ~= "trap" and face.traits.is_opaque then
      scores[nth], is_to_be_tried = 1, true
    elseif face then
      scores[nth] = card_score(heuristic, face, next_up[OTHER_COLOUR[face.colour]] or NONE)
    else
      scores[nth], is_to_be_tried = action_score(heuristic, option)
    end
    to_try[#to_try + 1] = is_to_be_tried and nth or nil
  end
  return scores, to_try
end

return turn
