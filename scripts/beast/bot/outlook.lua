-- What one team makes of its enemies at one moment: where each may be, and how dangerous it is.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local night = require "beast.rules.night"
local studying = require "beast.bot.study"

local outlook = {}

---@class Foe
---@field piece Piece
---@field places Place[] Where it may be.
---@field chances number[]
---@field is_unseen boolean
---@field force Force?
---@field arms number How likely it is to hold an attack, from 0 to 1.

---@class Outlook
---@field study Study
---@field team string
---@field view TeamStudy
---@field is_last_day boolean
---@field is_last_chance boolean The day ends if this turn is passed.
---@field foes Foe[]
---@field liveliness number How much the enemies can still do today, from 0 to 1.
---@field minds table<Piece, Mind>

local CERTAIN = { 1 }
local NO_VIEW = { spare_grudge = 1, grudge = 1, power = 5, spots = {}, grounds = {}, draw = {}, heading = {} }
NO_VIEW.appetite = { blows = 0, transforms = 0, summons = 0 }

---How many more nights there are on which to buy upgrades, after any that has fallen.
---@return number
function outlook.nights_left() return night.final.day - game.round - (game.phase == "night" and 1 or 0) end

---@param study Study
---@param team string
---@return TeamStudy
function outlook.view_of(study, team) return study.teams[team] or NO_VIEW end

---The pieces that attack as this one does.
---@param study Study
---@param piece Piece
---@return Force?
function outlook.force_of(study, piece)
  local forces, owner = study.forces[piece.team], piece.owner
  return forces and (forces[studying.role_of(piece)] or owner and forces[studying.role_of(owner)])
end

---The clues say where a hidden figure can be. It is likelier where its own goals draw it.
---@param study Study
---@param quarry Piece
---@return Place[] places
---@return number[] chances
local function track(study, quarry)
  local draw, places, guarded =
    outlook.view_of(study, quarry.team).draw, core.possible_places(quarry), core.places_of "hunter"
  local chances, total = table.clone(places --[[@as any[] ]]), 0
  for nth, place in ipairs(places) do
    local pull = draw[place] or 0
    chances[nth] = (0.08 + pull * pull) * (table.find(guarded, place) and 0.4 or 1)
    total = total + chances[nth]
  end
  for nth, chance in ipairs(chances) do
    chances[nth] = chance / total
  end
  return places, chances
end

---@param piece Piece
---@return number arms
---@return number cards
local function arms_of(piece)
  local hand = piece.hand
  if not hand then return asking.seat_of(piece.owner or game.order[1]).scripted and 0.8 or 0.25, 0 end
  local cards = hand.size
  if piece.seat.scripted then return 0.8, math.max(cards, 3) end
  return math.min(1, 0.1 + 0.16 * cards), cards
end

---@param study Study
---@param team string
---@return Outlook
function outlook.of(study, team)
  local foes, cards = {}, 0
  for _, piece in ipairs(core.pieces "team") do
    if piece.team ~= team then
      local arms, held = arms_of(piece)
      local is_unseen = piece.hidden and not core.walk(piece)
      local force = outlook.force_of(study, piece)
      local places, chances = { piece.at }, CERTAIN
      if is_unseen then
        places, chances = track(study, piece)
      end
      local foe =
        { piece = piece, places = places, chances = chances, is_unseen = is_unseen, force = force, arms = arms }
      foes[#foes + 1], cards = foe, math.max(cards, held)
    end
  end
  return {
    study = study,
    team = team,
    view = outlook.view_of(study, team),
    is_last_day = studying.is_last_day(),
    is_last_chance = game.passes >= #game.order,
    foes = foes,
    liveliness = math.min(1, cards / 5),
    minds = {},
  }
end

return outlook
