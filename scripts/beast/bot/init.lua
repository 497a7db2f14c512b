-- Beast's greedy bot. It knows no contract: `study` measures how each kill and each place would advance the goals,
-- `heuristics` turns that into scores for one piece's attacks and positions, and `estimates` scores a card's effects
-- from their gists.

local answers = require "beast.bot.answers"
local cards = require "beast.bot.cards"
local core = require "stdlib.core"
local effort = require "beast.bot.effort"
local lists = require "stdlib.lists"
local heuristics = require "beast.bot.heuristics"
local outlooks = require "beast.bot.outlook"
local policy = require "stdlib.bots.policy"
local reasons = require "beast.bot.reasons"
local standing = require "beast.bot.standing"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"
local turn = require "beast.bot.turn"
require "beast.bot.compounds"

---Questions that are answered at random: the options are equally good, or the answer should be hard to guess.
local BY_CHANCE = { character = true, split = true, secret = true, chance = true, trap = true }

local MANY = 8

---The gap between the best opening and the worst. It is less than a bot's noise, so that chance has a say.
local OPENING_SPREAD = 0.12

---Figures that begin on one place cover less ground, so that is left to a rare chance.
local CROWDING = 0.2

---@param scores number[]
---@param options any[]
---@return number[]
local function narrowed(scores, options)
  local spread, near = math.max(table.unpack(scores)) - math.min(table.unpack(scores)), {}
  for nth, score in ipairs(scores) do
    local is_taken = core.class_of(options[nth]) == "place" and core.count_in(options[nth], "figure") > 0
    near[nth] = score * OPENING_SPREAD / math.max(spread, OPENING_SPREAD) - (is_taken and CROWDING or 0)
  end
  return near
end

---@param query Query
---@param study Study
---@return number[] scores
---@return integer[]? to_try
---@return boolean? begins_turn
local function rate(query, study)
  local kind, team, who = query.kind, assert(core.viewer()).team, query.who
  local is_paying = kind == "card" and who == game.active and who.at and query.cause and not query.cause.optional
  if is_paying and next(study.steps) and not who.controller and cards.are_all_held(query) then
    local heuristic = heuristics.of(outlooks.of(study, team), who)
    return lists.map(query.options, function(option) return -turn.loss(heuristic, assert(cards.of(option))) end)
  end
  if cards.KINDS[kind] then return cards.KINDS[kind](query, team, outlooks.team_study_of(study, team)) end
  -- Laying out a board has too many options to try, and none of them advances a goal yet.
  local is_laying_out = game.round == 0 and query.options[MANY] and not query.purpose and kind ~= "upgrade"
  if BY_CHANCE[kind] or is_laying_out or not next(study.steps) then return (policy.score(query)) end
  local answer = kind == "turn" and turn.rate or answers[kind]
  if not answer or core.class_of(who) ~= "piece" then return policy.score(query) end
  -- A figure that an enemy controls acts against its own team, so its own heuristic would be wrong.
  if who.controller then return policy.score(query) end
  local scores, to_try = answer(query, heuristics.of(outlooks.of(study, team), who))
  if not scores then return policy.score(query) end
  local is_an_opening = game.round == 0 and (kind == "step" or query.purpose and query.purpose.deed == "jump")
  if is_an_opening then scores = narrowed(scores, query.options) end
  return scores, to_try, kind == "turn" and query.room.turn
end

---@param team string
---@param study Study
---@return Enemy[]
local function beliefs(team, study)
  return lists.filter(outlooks.of(study, team).enemies, function(enemy) return enemy.is_unseen end)
end

policy.replace {
  effort = effort,
  merits = reasons.merits,
  reason = reasons.reason,
  study = studying.study,
  study_key = studying.key,
  beliefs = beliefs,
  rate = rate,
  standing = standing.of,
}

return { finish = traits.finish }
