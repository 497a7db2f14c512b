-- Beast's greedy bot. It knows no contract: `study` finds what the goals make of each kill and each place, a
-- `mind` turns that into where a piece wants to be, and `estimates` reads the cards by their gists.

local answers = require "beast.bot.answers"
local cards = require "beast.bot.cards"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local minds = require "beast.bot.mind"
local outlook = require "beast.bot.outlook"
local policy = require "stdlib.bots.policy"
local standing = require "beast.bot.standing"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"
local turn = require "beast.bot.turn"
require "beast.bot.compounds"

---@type table<string, fun(query: Query, team: string, view: TeamStudy): number[]>
local OF_CARDS = {
  draft = cards.draft,
  card = cards.take_or_give_up,
  item = cards.take_or_give_up,
  talent = cards.take_or_give_up,
}

---One option is as good as another, or a choice is better for being hard to guess.
local BY_CHANCE = { character = true, split = true, secret = true, chance = true, trap = true }

local MANY = 8

---@param query Query
---@param study Study
---@return number[] scores
---@return integer[]? to_try
---@return boolean? begins_turn
local function rate(query, study)
  local kind, team, who = query.kind, assert(core.viewer()).team, query.who
  if OF_CARDS[kind] then return OF_CARDS[kind](query, team, outlook.view_of(study, team)) end
  -- Laying out a board is a long step with long menus, and far from any goal.
  local is_laying_out = game.round == 0 and query.options[MANY] and not query.purpose and kind ~= "upgrade"
  if BY_CHANCE[kind] or is_laying_out or not next(study.steps) then return (policy.score(query)) end
  local answer = kind == "turn" and turn.rate or answers[kind]
  if not answer or core.class_of(who) ~= "piece" then return policy.score(query) end
  -- A figure that is under another's control is turned against its own team, which no mind of its own can want.
  if who.controller then return policy.score(query) end
  local scores, to_try = answer(query, minds.of(outlook.of(study, team), who))
  if not scores then return policy.score(query) end
  return scores, to_try, kind == "turn" and query.room.turn
end

---@param team string
---@param study Study
---@return Foe[]
local function beliefs(team, study)
  return lists.filter(outlook.of(study, team).foes, function(foe) return foe.is_unseen end)
end

policy.replace { study = studying.study, study_key = studying.key, beliefs = beliefs, rate = rate, standing = standing }

return { finish = traits.finish }
