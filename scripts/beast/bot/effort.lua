-- How hard a bot plans. A plan pays where no enemy is likely to cross it, and costs too much to make at every turn.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local stakes = require "beast.bot.stakes"

---With abilities alone, the whole game can often be searched.
local FEW_CARDS = 9000
---With a full hand, it pays only when the end is in sight.
local LAST_DAY = 900

---@param piece Piece
---@return boolean
local function holds_an_action(piece) return piece.hand and core.count(piece.hand, "action") > 0 end

---@return boolean
local function are_actions_dealt()
  local held = lists.sum(game.order, function(it) return it.hand and core.count(it.hand, "action") or 0 end)
  return piles.discards("action").size + piles.unused().size + held > #game.order
end

---@param kind string
---@param team string
---@param study Study
---@return number
return function(kind, team, study)
  if not next(study.steps) or game.round == 0 or kind == "draft" then return 0 end
  local has_enemies = false
  for _, it in ipairs(game.order) do
    if it.team ~= team and questions.answer(turn_start, { by = it }) then
      if holds_an_action(it) or it.seat.scripted then return 0 end
      has_enemies = true
    end
  end
  if not are_actions_dealt() then return FEW_CARDS end
  return not has_enemies and stakes.is_last_day() and LAST_DAY or 0
end
