-- Scoring the options of each kind of question that comes up while an effect resolves. Where this returns nil,
-- the options are tried on a sample.

local brood = require "beast.bot.summons"
local core = require "stdlib.core"
local estimates = require "beast.bot.estimates"
local lists = require "stdlib.lists"
local minds = require "beast.bot.mind"
local traits = require "beast.bot.traits"
local ways = require "beast.bot.ways"

---@type table<string, fun(query: Query, mind: Mind): number[]?, integer[]?>
local answers = {}

local position = minds.position

---Scores each option but the one that declines, which gets 0.
---@param query Query
---@param score fun(option: any): number
---@return number[]
local function each_option(query, score)
  local scores = {}
  for nth, option in ipairs(query.options) do
    scores[nth] = type(option) == "table" and option.declines and 0 or score(option)
  end
  return scores
end

---The attack that can follow a move in this turn: one on the card that is being played, or else one in the hand.
---@param mind Mind
---@return Sequel?
local function sequel_of(mind)
  if game.active ~= mind.me then return nil end
  local found, colour = nil, nil
  for _, card in
    ipairs(core.cards(core.pile "cards being played" --[[@as Pile]]))
  do
    local it = traits.face(card, mind.half).traits
    colour, found = card.colour, it.blows >= 1 and it or nil
  end
  for _, held in ipairs(mind.held) do
    if held.traits.blows >= 1 and held.colour ~= colour and (not found or held.traits.searches) then
      found = held.traits
    end
  end
  return found
end

function answers.step(query, chooser)
  local it = query.move
  local mind, left = minds.of(chooser.outlook, it.by), it.steps - query.nth
  local bonus = estimates.bonus(mind, sequel_of(mind))
  if it.gait.ends_in_a_burst then
    return each_option(query, function(option) return brood.burst(mind, option.place) - brood.burst(mind, it.by.at) end)
  end
  local now = position(mind, it.by.at, mind.crowd) + (bonus and bonus(it.by.at) or 0)
  local leg = { gait = it.gait, steps = left, bonus = bonus }
  return each_option(query, function(option)
    leg.from, leg.exit = option.place, option.id or "stay"
    leg.crowd = ways.crowd_after(mind, table.find(mind.watched, option.place) and 1 or mind.crowd, left + 1)
    local worth = ways.best(mind, leg) - now
    -- Of equal ways, it takes the one that is better already. A leap has a price that it cannot see.
    return worth + 0.05 * (position(mind, option.place, mind.crowd) - now) - (option.take and 1.5 or 0.3)
  end)
end

---@type table<string, fun(option: any, mind: Mind, purpose: Gist): number>
local PURPOSES = {
  act = function() return 0 end,
  look = function(holder) return 1 + holder.hand.size * 0.3 end,
  attack = function(target, mind) return minds.blow(mind, target) - 0.1 end,
  transform = function(place, mind) return estimates.ground(mind, place) - (mind.crowd > 3 and 1 or 0) end,
  lead = function(led, mind, purpose) return estimates.leading(mind.outlook, led, purpose.gait) - 0.3 end,
  regroup = function(jumper, mind) return estimates.regrouping(mind.outlook, jumper) - 0.3 end,
  jump = function(place, chooser, purpose)
    local mind = minds.of(chooser.outlook, purpose.jumper)
    return position(mind, place, 1) - (mind.at and position(mind, mind.at, mind.crowd) or 0)
  end,
}

function answers.choice(query, mind)
  local purpose = query.purpose
  local score = purpose and PURPOSES[purpose.deed]
  return score and each_option(query, function(option) return score(option, mind, purpose) end)
end
answers.nearby = answers.choice

function answers.attack(query, mind)
  if not query.hint or not mind.at then return nil end
  local worth = estimates.blow(mind, mind.at, query.which)
  -- The card was played with the danger in mind, and with a way out.
  local exposure = (position(mind, mind.at, mind.crowd) - position(mind, mind.at, 1)) * 0.3
  return each_option(query, function() return worth - exposure - 0.5 end)
end

function answers.power(query, mind)
  local it = query.attack
  if not it or not rawget(it, "target") then return nil end
  local plain = minds.hit(mind, it.target, it.amount)
  return each_option(
    query,
    function(option)
      return minds.hit(mind, it.target, it.amount + option.count) - plain - option.count * mind.outlook.view.power
    end
  )
end

function answers.summon(query, mind)
  return each_option(
    query,
    function(option) return option.place and brood.new_summon(mind, option.place) or brood.activation(mind) end
  )
end

function answers.upgrade(query, mind)
  local function is_about_upgrades(aim) return aim.changes_on and table.find(aim.changes_on, purchase) end
  if not query.options[1].upgrade or lists.find(mind.outlook.study.aims, is_about_upgrades) then return nil end
  return each_option(query, function(option) return estimates.upgrade(mind, option) end)
end

function answers.reaction(query, mind)
  return each_option(query, function(option)
    local effect = traits.face(option.card, mind.half).effect
    local worth = effect and (traits.of(effect).is_opaque and 3 or estimates.now(effect.gist, mind)) or 0
    return worth - option.card.cost * mind.outlook.view.grudge - 0.5
  end)
end

function answers.confirm(query, mind)
  local effect = query.effect
  if not effect or traits.of(effect).is_opaque then return nil end
  return each_option(query, function() return estimates.now(effect.gist, mind) - 0.15 end)
end

function answers.effect(query, mind)
  local to_try = {}
  local scores = each_option(query, function(option)
    if not traits.of(option.effect).is_opaque then return estimates.now(option.effect.gist, mind) - 0.1 end
    to_try[#to_try + 1] = table.find(query.options, option)
    return 0
  end)
  return scores, to_try
end

function answers.order(query, mind)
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
    local is_useful = not option.effect.gist or estimates.now(option.effect.gist, mind, traits.of(whole)) > 0
    return estimates.now(whole.gist, mind) + (is_useful and 0.3 or -0.3)
  end)
end

---How strongly the enemies are drawn to the places that have these tags.
---@param mind Mind
---@param zone string
---@param habitat string?
---@return number
local function appeal(mind, zone, habitat)
  local seen, sum = mind.outlook, 0
  for _, foe in ipairs(seen.foes) do
    local view = foe.piece.role == "beast" and seen.study.teams[foe.piece.team]
    for _, place in ipairs(view and core.places(zone) or {}) do
      if view and view.heading[place] == place and (not habitat or core.is(place, habitat)) then
        sum = sum + view.draw[place] * (0.3 + 0.7 * 0.8 ^ (seen.study.steps[place][foe.piece.last_seen] or 9))
      end
    end
  end
  return sum
end

function answers.zone(query, mind)
  return each_option(query, function(zone) return query.for_trap and appeal(mind, zone) or 0 end)
end

function answers.habitat(query, mind)
  if query.trap_in then
    return each_option(query, function(habitat) return appeal(mind, query.trap_in, habitat) end)
  end
  return each_option(query, function() return 0 end)
end

return answers
