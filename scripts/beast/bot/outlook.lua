-- One team's beliefs about its enemies in one position: where each may be, and how dangerous it is.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local night = require "beast.rules.night"
local stakes = require "beast.bot.stakes"
local studying = require "beast.bot.study"
local tracking = require "beast.bot.tracking"
local traits = require "beast.bot.traits"
local weights = require "beast.bot.weights"

local outlooks = {}

---@class Enemy
---@field piece Piece
---@field places Place[] Where it may be.
---@field chances number[]
---@field numbers integer[] Those of its places.
---@field team_study TeamStudy Its own team's.
---@field has_hand boolean
---@field is_hidden boolean
---@field is_unseen boolean
---@field force Force?
---@field is_disarmed boolean It has spent an ability that attacks.
---@field attack_chance number How likely it is to hold an attack, from 0 to 1.

---@class Outlook
---@field study Study
---@field team string
---@field team_study TeamStudy
---@field weights Weights
---@field is_last_day boolean
---@field is_last_chance boolean The day ends if this turn is passed.
---@field order Piece[] The figures that take turns.
---@field enemies Enemy[]
---@field enemy_activity number How much the enemies can still do today, from 0 to 1.
---@field heuristics table<Piece, Heuristic>

local CERTAIN, NONE = { 1 }, {}
local NO_TEAM_STUDY =
  { spare_grudge = 1, grudge = 1, power = 5, spots = {}, grounds = {}, attraction = {}, heading = {} }
NO_TEAM_STUDY.weights, NO_TEAM_STUDY.reserve, NO_TEAM_STUDY.reserve_worth = weights.of "beast", 0, 0
NO_TEAM_STUDY.card_bonus = traits.NO_BONUS

---How many more nights there are on which to buy upgrades, after any that has fallen.
---@return number
function outlooks.nights_left() return night.final.day - game.round - (game.phase == "night" and 1 or 0) end

---@param study Study
---@param team string
---@return TeamStudy
function outlooks.team_study_of(study, team) return study.teams[team] or NO_TEAM_STUDY end

---The pieces that attack as this one does.
---@param study Study
---@param piece Piece
---@return Force?
function outlooks.force_of(study, piece)
  local team, owner = core.read(piece, "team", "owner")
  local forces = study.forces[team]
  return forces and (forces[studying.role_of(piece)] or owner and forces[studying.role_of(owner)])
end

---@param piece Piece
---@param hand Pile?
---@param own Weights
---@return number attack_chance
---@return number cards
---@return boolean? is_disarmed
local function attack_chance_of(piece, hand, own)
  if not hand then return asking.seat_of(piece.owner or game.order[1]).scripted and 0.8 or 0.25, 0 end
  local seat, spent, role = core.read(piece, "seat", "spent", "role")
  local cards = core.count(hand)
  if seat.scripted then return 0.8, math.max(cards, 3) end
  local is_disarmed, actions = false, core.count(hand, "action")
  local chance = own.armed + own.armed_by_action * actions + own.armed_by_other * (cards - actions)
  for _, card in ipairs(core.count(spent) > 0 and core.can_see(spent) and core.cards(spent) or NONE) do
    if traits.face(card, role).traits.attacks >= 1 then
      chance, is_disarmed = chance - own.disarmed, true
    end
  end
  return math.max(0, math.min(1, chance)), cards, is_disarmed
end

---@param study Study
---@param piece Piece
---@param own Weights
---@return Enemy
---@return number cards
local function enemy_from(study, piece, own)
  local team, hand, is_hidden, at = core.read(piece, "team", "hand", "hidden", "at")
  local attack_chance, cards, is_disarmed = attack_chance_of(piece, hand, own)
  local team_study, is_unseen = outlooks.team_study_of(study, team), is_hidden and not core.walk(piece)
  local places, chances, numbers
  if is_unseen then
    places, chances, numbers = tracking.chances(study, piece, team_study.attraction, own)
  else
    places, chances, numbers = { at }, CERTAIN, { study.numbers[at] }
  end
  local enemy = {
    piece = piece,
    places = places,
    chances = chances,
    numbers = numbers,
    team_study = team_study,
    has_hand = hand ~= false,
    is_hidden = is_hidden,
    is_unseen = is_unseen,
    force = outlooks.force_of(study, piece),
    attack_chance = attack_chance,
    is_disarmed = is_disarmed or false,
  }
  return enemy, cards
end

---@param study Study
---@param team string
---@return Outlook
function outlooks.of(study, team)
  local pieces, cards, team_study = core.pieces "team", 0, outlooks.team_study_of(study, team)
  local own, enemies = team_study.weights, table.create(#pieces)
  for nth = 1, #pieces do
    if pieces[nth].team ~= team then
      local enemy, held = enemy_from(study, pieces[nth], own)
      enemies[#enemies + 1], cards = enemy, math.max(cards, held)
    end
  end
  local order = game.order
  return {
    study = study,
    team = team,
    team_study = team_study,
    weights = own,
    is_last_day = stakes.is_last_day(),
    is_last_chance = game.passes >= #order,
    order = order,
    enemies = enemies,
    enemy_activity = math.min(1, cards / 5),
    heuristics = {},
  }
end

return outlooks
