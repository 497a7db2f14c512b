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

---What a card would still be worth if it were not played now.
---@param mind Mind
---@param card Card
---@param it Traits
---@return number
function turn.keeping(mind, card, it)
  local seen = mind.outlook
  local lasts = not seen.is_last_day and (card.deck == "item" or card.deck == "talent")
  local later = lasts and traits.promise(card, mind.half) * 0.55 or 0
  if game.passes >= #game.order then return later end
  local step_worth = mind.is_sly and (mind.blows + mind.home_blows > 0 and 1.2 or 0.3) or 0.9 * seen.liveliness
  return max(later, math.min(1, it.blows) * 0.5 * mind.blow_worth + math.min(2, it.steps) * step_worth)
end

---The cards of one colour that could follow the turn's first: the one that strikes, and the one that moves furthest.
---@param mind Mind
---@param colour string
---@return { striker: Held?, mover: Held? }
local function followers(mind, colour)
  local found = {}
  for _, held in ipairs(mind.held) do
    local it = held.traits
    if held.colour == colour and it.blows >= 1 then
      if not found.striker or it.searches then found.striker = held end
    elseif held.colour == colour and it.steps >= 1 and not held.card.habitat then
      if not found.mover or it.steps > found.mover.traits.steps then found.mover = held end
    end
  end
  return found
end

---@param mind Mind
---@param held Held?
---@param at Place
---@param crowd number
---@return number
local function following(mind, held, at, crowd)
  local habitat = held and held.card.habitat
  if not held or habitat and not core.is(at, habitat) then return 0 end
  local gain, to, crowd_after = estimates.run(held.effect, mind, at, crowd)
  local worth = gain + position(mind, to, crowd_after) - position(mind, at, crowd)
  return max(0, worth - turn.keeping(mind, held.card, held.traits))
end

---@param mind Mind
---@param card Card
---@param next_up { striker: Held?, mover: Held? }
---@return number
local function card_score(mind, card, next_up)
  local from, price = mind.at --[[@as Place]], card.cost * mind.outlook.view.grudge
  if card.colour == "trap" then return TRAP - price * 0.5 end
  local effect = traits.effect(card, mind.half)
  if not effect then return -1 end
  local it, striker = traits.of(effect), next_up.striker
  local gain, at, crowd = estimates.run(effect, mind, from, mind.crowd, striker and it.blows < 1 and striker.traits or nil)
  local worth = gain + position(mind, at, crowd) - position(mind, from, mind.crowd)
  -- What the next card would bring anyway is no merit of this one, but neither order must look worse for it.
  local sequel = max(following(mind, striker, at, crowd), crowd == 1 and mind.is_sly and following(mind, next_up.mover, at, crowd) or 0)
  if worth <= 0 and at == from and crowd == mind.crowd then sequel = 0 end
  return worth + sequel * 0.9 - turn.keeping(mind, card, it) - price
end

---@param mind Mind
---@return number
local function cheapest_card(mind)
  local least, cheapest = math.huge, nil
  for _, card in ipairs(core.cards(mind.me.hand)) do
    local worth = cards.worth_keeping(card, mind.half)
    if worth < least then
      least, cheapest = worth, card
    end
  end
  local effect = cheapest and traits.effect(cheapest, mind.half)
  return effect and max(least * 0.5, turn.keeping(mind, cheapest --[[@as Card]], traits.of(effect))) or 0
end

---@param mind Mind
---@param it Action
---@return number score
---@return boolean? is_to_be_tried
local function action_score(mind, it)
  local seen = mind.outlook
  if it.id == "end" then return 0 end
  if it.id == "pass" then
    local wins = seen.is_last_day and seen.view.is_patient and game.passes >= #game.order
    return wins and 100 or 0
  end
  -- An action that costs nothing could be taken for ever, so it must really gain something.
  local is_free = not it.discards and it.costs == 0
  if traits.of(it.gets).is_opaque then return is_free and -0.6 or 0.3, true end
  local price = it.costs * seen.view.grudge + (it.discards and cheapest_card(mind) + 0.8 or 0) + (is_free and 0.6 or 0)
  return estimates.now(it.gets, mind) - price
end

local NONE = {}

---@param query Query
---@param mind Mind
---@return number[] scores
---@return integer[] to_try
function turn.rate(query, mind)
  local scores, to_try, room = {}, {}, query.room
  local next_up = { red = room.red and followers(mind, "red"), blue = room.blue and followers(mind, "blue") }
  for nth, option in ipairs(query.options) do
    local card, is_to_be_tried = option.card, nil
    local effect = card and card.colour ~= "trap" and traits.effect(card, mind.half)
    if effect and traits.of(effect).is_opaque then
      scores[nth], is_to_be_tried = 1, true
    elseif card then
      scores[nth] = card_score(mind, card, next_up[OTHER_COLOUR[card.colour]] or NONE)
    else
      scores[nth], is_to_be_tried = action_score(mind, option)
    end
    to_try[#to_try + 1] = is_to_be_tried and nth or nil
  end
  return scores, to_try
end

return turn
