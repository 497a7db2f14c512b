-- Choosing among cards: in the draft, at a market, and to discard.

local core = require "stdlib.core"
local drafting = require "beast.rules.drafting"
local traits = require "beast.bot.traits"

local cards = {}

---@param option any
---@return Card?
local function card_of(option)
  if type(option) == "table" then return option.card end
  return core.class_of(option) == "card" and option or nil
end

cards.of = card_of

---Whether each option is a card in the chooser's own hand.
---@param query Query
---@return boolean
function cards.are_all_held(query)
  for _, option in ipairs(query.options) do
    local card = card_of(option)
    if not card or card.pile ~= query.who.hand then return false end
  end
  return true
end

---@param query Query
---@param team string
---@return string
function cards.half_for(query, team)
  local reader = query.reader or core.class_of(query.who) == "piece" and query.who
  for _, player in ipairs(reader and { reader } or game.order) do
    if reader or player.team == team then return player.role or "beast" end
  end
  return "beast"
end

---@param query Query
---@param team string
---@param team_study TeamStudy
---@return number[]
function cards.draft(query, team, team_study)
  local half, scores, kept = cards.half_for(query, team), {}, { red = 0, blue = 0 }
  for _, card in ipairs(core.class_of(query.who) == "seat" and drafting.picks(query.who) or {}) do
    kept[card.colour] = (kept[card.colour] or 0) + 1
  end
  for nth, option in ipairs(query.options) do
    local card = card_of(option)
    scores[nth] = 0
    if card then
      local face, own = traits.face(card, half), team_study.weights
      local denied = traits.face(card, half == "beast" and "hunter" or "beast").hand_worth * own.denial
      -- A turn has room for one card of each colour, so a hand of one colour is slow.
      local sameness = own.same_colour * (kept[card.colour] or 0)
      scores[nth] = traits.hand_worth(face, team_study) + face.drafting + denied - sameness
    end
  end
  return scores
end

---@param face Face
---@param team_study TeamStudy
---@return number
function cards.worth_keeping(face, team_study) return traits.hand_worth(face, team_study) + (face.lasts and 2 or 0) end

---Prefers the best card when gaining one, and the worst when giving one up from the chooser's own hand.
---@param query Query
---@param team string
---@param team_study TeamStudy
---@return number[]
function cards.take_or_give_up(query, team, team_study)
  local half, scores, who = cards.half_for(query, team), {}, query.who
  local hand = core.class_of(who) == "piece" and who.hand
  for nth, option in ipairs(query.options) do
    local card = card_of(option)
    if not card then
      scores[nth] = option.declines and 0 or team_study.weights.unseen_card
    elseif hand and card.pile == hand and not (card.colour == "trap" and query.cause and query.cause.optional) then
      scores[nth] = -cards.worth_keeping(traits.face(card, half), team_study)
    else
      local face = traits.face(card, half)
      scores[nth] = 0.5 + math.max(0, traits.hand_worth(face, team_study) + (query.reader and 0 or face.taking))
    end
  end
  return scores
end

---How each kind of question about cards is scored.
---@type table<string, fun(query: Query, team: string, team_study: TeamStudy): number[]>
cards.KINDS =
  { draft = cards.draft, card = cards.take_or_give_up, item = cards.take_or_give_up, talent = cards.take_or_give_up }

return cards
