-- Scoring the options of each kind of question that comes up while an effect resolves. Where this returns nil,
-- the options are tried on a sample.

local blows = require "beast.bot.blows"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local habits = require "beast.bot.habits"
local heuristics = require "beast.bot.heuristics"
local lists = require "stdlib.lists"
local summon_estimates = require "beast.bot.summons"
local traits = require "beast.bot.traits"
local ways = require "beast.bot.ways"

---@type table<string, fun(query: Query, heuristic: Heuristic): number[]?, integer[]?>
local answers = {}

local position = heuristics.position

---Scores each option but the one that declines, which gets 0.
---@param query Query
---@param score fun(option: any): number
---@return number[]
local function each_option(query, score)
  local options = query.options
  local scores = table.create(#options)
  for nth = 1, #options do
    local option = options[nth]
    scores[nth] = type(option) == "table" and option.declines and 0 or score(option)
  end
  return scores
end

---The attack that can follow a move in this turn: one on the card that is being played, or else one in the hand.
---@param heuristic Heuristic
---@return FollowUp?
local function follow_up_of(heuristic)
  if game.active ~= heuristic.me then return nil end
  local found, colour = nil, nil
  for _, card in
    ipairs(core.cards(core.pile "cards being played" --[[@as Pile]]))
  do
    local it = traits.face(card, heuristic.half).traits
    colour, found = card.colour, it.attacks >= 1 and it or nil
  end
  for _, held in ipairs(heuristic.held) do
    if held.traits.attacks >= 1 and held.colour ~= colour and (not found or held.traits.searches) then
      found = held.traits
    end
  end
  return found
end

function answers.step(query, chooser)
  local it = query.move
  local heuristic, left = heuristics.of(chooser.outlook, it.by), it.steps - query.nth
  local follow_up = follow_up_of(heuristic)
  local bonus = estimates.bonus(heuristic, follow_up)
  local is_probing = left > 0 and follow_up and follow_up.searches
  if it.gait.ends_in_a_burst then
    return each_option(
      query,
      function(option)
        return summon_estimates.burst(heuristic, option.place) - summon_estimates.burst(heuristic, it.by.at)
      end
    )
  end
  local from, liking = assert(heuristic.at), habits.of(heuristic)
  local now = position(heuristic, from, heuristic.uncertainty) + (bonus and bonus(from) or 0)
  local leg = { from = from, gait = it.gait, steps = left, uncertainty = 1, exit = "stay", bonus = bonus }
  local habit = liking and liking(from)
  return each_option(query, function(option)
    leg.from, leg.exit = option.place, option.id or "stay"
    leg.uncertainty = ways.uncertainty_after(
      heuristic,
      table.find(heuristic.watched, option.place) and 1 or heuristic.uncertainty,
      left + 1
    )
    local worth = ways.best(heuristic, leg) - now + (liking and liking(option.place) - habit or 0)
    if is_probing then worth = worth + estimates.hidden_worth(heuristic, option.place) * heuristic.weights.probing end
    -- Break ties by the worth of the next place. A leap may have a cost that the bot cannot read, so it scores less.
    return worth
      + 0.05 * (position(heuristic, option.place, heuristic.uncertainty) - now)
      - (option.take and 1.5 or heuristic.weights.step)
  end)
end

---@type table<string, fun(option: any, heuristic: Heuristic, purpose: Gist): number>
local PURPOSES = {
  act = function() return 0 end,
  look = function(holder) return 1 + holder.hand.size * 0.3 end,
  attack = function(target, heuristic) return blows.attack_worth(heuristic, target) - 0.1 end,
  pull = function(prey, heuristic) return estimates.pulling(heuristic, prey, heuristic.at) end,
  transform = function(place, heuristic)
    return estimates.ground(heuristic, place) - (heuristic.uncertainty > 3 and 1 or 0)
  end,
  lead = function(led, heuristic, purpose) return estimates.leading(heuristic.outlook, led, purpose.gait) - 0.3 end,
  regroup = function(jumper, heuristic) return estimates.regrouping(heuristic.outlook, jumper) - 0.3 end,
  jump = function(place, chooser, purpose)
    local heuristic = heuristics.of(chooser.outlook, purpose.jumper)
    return position(heuristic, place, 1)
      - (heuristic.at and position(heuristic, heuristic.at, heuristic.uncertainty) or 0)
  end,
}

function answers.choice(query, heuristic)
  local purpose = query.purpose
  local score = purpose and PURPOSES[purpose.deed]
  return score and each_option(query, function(option) return score(option, heuristic, purpose) end)
end
answers.nearby = answers.choice

function answers.attack(query, heuristic)
  if not query.hint or not heuristic.at then return nil end
  local worth = estimates.best_attack(heuristic, heuristic.at, query.which)
  -- Only part of the risk of being revealed counts, since it was already weighed when the card was chosen.
  local exposure = (position(heuristic, heuristic.at, heuristic.uncertainty) - position(heuristic, heuristic.at, 1))
    * heuristic.weights.exposure
  return each_option(query, function() return worth - exposure - estimates.LEAST_ATTACK end)
end

function answers.power(query, heuristic)
  local it = query.attack
  if not it or not rawget(it, "target") then return nil end
  local plain = blows.damage_worth(heuristic, it.target, it.amount)
  return each_option(
    query,
    function(option)
      return blows.damage_worth(heuristic, it.target, it.amount + option.count)
        - plain
        - option.count * heuristic.outlook.team_study.power
    end
  )
end

function answers.summon(query, heuristic)
  return each_option(
    query,
    function(option)
      return option.place and summon_estimates.new_summon(heuristic, option.place)
        or summon_estimates.activation(heuristic)
    end
  )
end

function answers.upgrade(query, heuristic)
  -- Where a goal may hang on an upgrade or on what it does, each is tried.
  local function may_care(aim) return not aim.changes_on or table.find(aim.changes_on, purchase) end
  if not query.options[1].upgrade or lists.find(heuristic.outlook.study.aims, may_care) then return nil end
  return each_option(query, function(option) return estimates.upgrade(heuristic, option) end)
end

function answers.reaction(query, heuristic)
  heuristic.event = query.event
  return each_option(query, function(option)
    local face = traits.face(option.card, heuristic.half)
    local effect = face.effect
    local worth = effect and (traits.of(effect).is_opaque and 3 or estimates.now(effect.gist, heuristic)) or 0
    return worth - heuristics.price(heuristic, option.card.cost) - 0.5 + face.playing
  end)
end

function answers.confirm(query, heuristic)
  local effect = query.effect
  if not effect or traits.of(effect).is_opaque then return nil end
  return each_option(query, function() return estimates.now(effect.gist, heuristic) - 0.15 end)
end

function answers.effect(query, heuristic)
  local to_try = {}
  local scores = each_option(query, function(option)
    if not traits.of(option.effect).is_opaque then return estimates.now(option.effect.gist, heuristic) - 0.1 end
    to_try[#to_try + 1] = table.find(query.options, option)
    return 0
  end)
  return scores, to_try
end

function answers.order(query, heuristic)
  local parts = {}
  for nth, option in ipairs(query.options) do
    if not option.declines and not (type(option) == "table" and option.effect) then return nil end
    parts[nth] = option.effect
  end
  return each_option(query, function(option)
    local first = { option.effect }
    for _, part in ipairs(parts) do
      if part ~= option.effect then first[#first + 1] = part end
    end
    local whole = { gist = { deed = "in order", parts = first } }
    -- A part that is chosen here is not offered again, so one that is of no use goes last, where it can be skipped.
    local is_useful = not option.effect.gist or estimates.now(option.effect.gist, heuristic, traits.of(whole)) > 0
    return estimates.now(whole.gist, heuristic) + (is_useful and 0.3 or -0.3)
  end)
end

---How strongly the places of this zone and habitat attract the enemy Beasts.
---@param heuristic Heuristic
---@param zone string
---@param habitat string?
---@return number
local function appeal(heuristic, zone, habitat)
  local outlook, sum = heuristic.outlook, 0
  for _, enemy in ipairs(outlook.enemies) do
    local team_study = enemy.piece.role == "beast" and outlook.study.teams[enemy.piece.team]
    for _, place in ipairs(team_study and core.places(zone) or {}) do
      local number = heuristic.numbers[place]
      if team_study and team_study.heading[number] == place and (not habitat or core.is(place, habitat)) then
        local steps = outlook.study.steps[place][heuristic.numbers[enemy.piece.last_seen]] or 9
        sum = sum + team_study.attraction[number] * (0.3 + 0.7 * 0.8 ^ steps)
      end
    end
  end
  return sum
end

function answers.zone(query, heuristic)
  return each_option(query, function(zone) return query.for_trap and appeal(heuristic, zone) or 0 end)
end

function answers.habitat(query, heuristic)
  if query.trap_in then
    return each_option(query, function(habitat) return appeal(heuristic, query.trap_in, habitat) end)
  end
  return each_option(query, function() return 0 end)
end

return answers
