-- Choosing what to do on a turn: what a card brings now, with the turn's other card, less what keeping it would.

local cards = require "beast.bot.cards"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local minds = require "beast.bot.mind"
local traits = require "beast.bot.traits"

local turn = {}

local max, position = math.max, minds.position

local OTHER_COLOUR = { red = "blue", blue = "red", trap = "red" }
local TRAP = 4
local NONE = {}

---What a card would still be worth if it were not played now.
---@param mind Mind
---@param face Face
---@return number
local function keeping(mind, face)
  local seen, it = mind.outlook, face.traits
  local later = face.lasts and not seen.is_last_day and traits.promise(face, seen.view) * 0.55 or 0
  if seen.is_last_chance then return later end
  local step_worth = mind.is_sly and (mind.blows + mind.home_blows > 0 and 1.2 or 0.3) or 0.9 * seen.liveliness
  local today = math.min(1, it.blows) * 0.5 * mind.blow_worth + math.min(2, it.steps) * step_worth
  return max(later, today + (it.transforms and mind.steps > it.steps and seen.view.appetite.transforms or 0))
end

---The cards of one colour that could follow the turn's first: the one that strikes, and the one that moves furthest.
---@param mind Mind
---@param colour string
---@return { striker: Face?, mover: Face? }
local function followers(mind, colour)
  local found = {}
  for _, held in ipairs(mind.held) do
    local it = held.traits
    if held.colour == colour and it.blows >= 1 then
      if not found.striker or it.searches then found.striker = held end
    elseif held.colour == colour and it.steps >= 1 and not held.habitat then
      if not found.mover or it.steps > found.mover.traits.steps then found.mover = held end
    end
  end
  return found
end

---@param mind Mind
---@param held Face?
---@param at Place
---@param crowd number
---@return number
local function following(mind, held, at, crowd)
  local habitat = held and held.habitat
  if not held or habitat and not core.is(at, habitat) then return 0 end
  local gain, to, crowd_after = estimates.run(held.effect.gist, mind, at, crowd)
  local worth = gain + position(mind, to, crowd_after) - position(mind, at, crowd)
  return max(0, worth - keeping(mind, held))
end

---@param mind Mind
---@param face Face
---@param next_up { striker: Face?, mover: Face? }
---@return number
local function card_score(mind, face, next_up)
  local from, price = assert(mind.at), face.cost * mind.outlook.view.grudge
  if face.colour == "trap" then return TRAP - price * 0.5 end
  local effect = face.effect
  if not effect then return -1 end
  local it, striker = face.traits, next_up.striker
  local gain, at, crowd =
    estimates.run(effect.gist, mind, from, mind.crowd, striker and it.blows < 1 and striker.traits or nil)
  local worth = gain + position(mind, at, crowd) - position(mind, from, mind.crowd)
  if next_up ~= NONE and (worth > 0 or at ~= from or crowd ~= mind.crowd) then
    local escape = crowd == 1 and mind.is_sly and following(mind, next_up.mover, at, crowd) or 0
    worth = worth + 0.9 * max(following(mind, striker, at, crowd), escape)
  end
  return worth - keeping(mind, face) - price
end

---@param mind Mind
---@return number
local function cheapest_card(mind)
  local least, cheapest = math.huge, nil
  for _, card in ipairs(core.cards(mind.me.hand)) do
    local face = traits.face(card, mind.half)
    if cards.worth_keeping(face, mind.outlook.view) < least then
      least, cheapest = cards.worth_keeping(face, mind.outlook.view), face
    end
  end
  return cheapest and max(least * 0.5, keeping(mind, cheapest)) or 0
end

---@param mind Mind
---@param it Action
---@return number score
---@return boolean? is_to_be_tried
local function action_score(mind, it)
  local seen = mind.outlook
  if it.id == "end" then return 0 end
  if it.id == "pass" then
    local wins = seen.is_last_day and seen.view.is_patient and seen.is_last_chance
    return wins and 100 or 0
  end
  -- An action that costs nothing could be taken for ever, so it must really gain something.
  local is_free = not it.discards and it.costs == 0
  if traits.of(it.gets).is_opaque then return is_free and -0.6 or 0.3, true end
  local price = it.costs * seen.view.grudge + (it.discards and cheapest_card(mind) + 1.5 or 0) + (is_free and 0.6 or 0)
  return estimates.now(it.gets.gist, mind) - price
end

---@param query Query
---@param mind Mind
---@return number[] scores
---@return integer[] to_try
function turn.rate(query, mind)
  local scores, to_try, room = {}, {}, query.room
  local next_up = { red = room.red and followers(mind, "red"), blue = room.blue and followers(mind, "blue") }
  for nth, option in ipairs(query.options) do
    local face, is_to_be_tried = option.card and traits.face(option.card, mind.half), nil
    if face and face.colour ~= "trap" and face.traits.is_opaque then
      scores[nth], is_to_be_tried = 1, true
    elseif face then
      scores[nth] = card_score(mind, face, next_up[OTHER_COLOUR[face.colour]] or NONE)
    else
      scores[nth], is_to_be_tried = action_score(mind, option)
    end
    to_try[#to_try + 1] = is_to_be_tried and nth or nil
  end
  return scores, to_try
end

return turn
