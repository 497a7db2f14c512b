-- One team's beliefs about its enemies in one position: where each may be, and how dangerous it is.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local night = require "beast.rules.night"
local studying = require "beast.bot.study"
local tracking = require "beast.bot.tracking"
local traits = require "beast.bot.traits"
local weights = require "beast.bot.weights"

local outlooks = {}

---@class Enemy
---@field piece Piece
---@field places Place[] Where it may be.
---@field chances number[]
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
---@field enemies Enemy[]
---@field enemy_activity number How much the enemies can still do today, from 0 to 1.
---@field heuristics table<Piece, Heuristic>

local CERTAIN, NONE = { 1 }, {}
local NO_TEAM_STUDY =
  { spare_grudge = 1, grudge = 1, power = 5, spots = {}, grounds = {}, attraction = {}, heading = {} }
NO_TEAM_STUDY.weights, NO_TEAM_STUDY.reserve, NO_TEAM_STUDY.reserve_worth = weights.of "beast", 0, 0
NO_TEAM_STUDY.card_bonus = { attacks = 0, transforms = 0, summons = 0 }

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
  local forces, owner = study.forces[piece.team], piece.owner
  return forces and (forces[studying.role_of(piece)] or owner and forces[studying.role_of(owner)])
end

---@param piece Piece
---@param own Weights
---@return number attack_chance
---@return number cards
---@return boolean? is_disarmed
local function attack_chance_of(piece, own)
  local hand = piece.hand
  if not hand then return asking.seat_of(piece.owner or game.order[1]).scripted and 0.8 or 0.25, 0 end
  local cards = hand.size
  if piece.seat.scripted then return 0.8, math.max(cards, 3) end
  local is_disarmed, actions = false, core.count(hand, "action")
  local chance = own.armed + own.armed_by_action * actions + own.armed_by_other * (cards - actions)
  for _, card in ipairs(piece.spent.size > 0 and core.can_see(piece.spent) and core.cards(piece.spent) or NONE) do
    if traits.face(card, piece.role).traits.attacks >= 1 then
      chance, is_disarmed = chance - own.disarmed, true
    end
  end
  return math.max(0, math.min(1, chance)), cards, is_disarmed
end

---@param study Study
---@param team string
---@return Outlook
function outlooks.of(study, team)
  local enemies, cards, team_study = {}, 0, outlooks.team_study_of(study, team)
  local own = team_study.weights
  for _, piece in ipairs(core.pieces "team") do
    if piece.team ~= team then
      local attack_chance, held, is_disarmed = attack_chance_of(piece, own)
      local is_unseen = piece.hidden and not core.walk(piece)
      local force = outlooks.force_of(study, piece)
      local places, chances = { piece.at }, CERTAIN
      if is_unseen then
        places, chances = tracking.chances(study, piece, outlooks.team_study_of(study, piece.team).attraction, own)
      end
      local enemy = {
        piece = piece,
        places = places,
        chances = chances,
        is_unseen = is_unseen,
        force = force,
        attack_chance = attack_chance,
        is_disarmed = is_disarmed or false,
      }
      enemies[#enemies + 1], cards = enemy, math.max(cards, held)
    end
  end
  return {
    study = study,
    team = team,
    team_study = team_study,
    weights = own,
    is_last_day = studying.is_last_day(),
    is_last_chance = game.passes >= #game.order,
    enemies = enemies,
    enemy_activity = math.min(1, cards / 5),
    heuristics = {},
  }
end

return outlooks
