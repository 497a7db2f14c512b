-- How the bots fight: each order goes where the best attack or advance is. A scenario's own options are tried on a
-- sample.

local actions = require "stdlib.actions"
local activations = require "joan.rules.activations"
local advice = require "joan.bot.advice"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local odds = require "joan.bot.odds"
local policy = require "stdlib.bots.policy"

local RESOURCE, ORDER, PRAYER, SPECIAL_ACTION = 0.5, 1.5, 0.4, 3

---@param who Piece
---@param area Place
---@param evaluator Evaluator
---@return number
local function gain(who, area, evaluator) return evaluator.worth(who, area) - evaluator.worth(who, who.at) end

---@param option Option A move or an attack, with all who can join in.
---@param evaluator Evaluator
---@return number
local function manoeuvre_worth(option, evaluator)
  local area = assert(option.place)
  if option.verb ~= "move" then return odds.attack(option.units, area, option.ranged, evaluator) end
  local gains = lists.map(option.units, function(it) return gain(it, area, evaluator) end)
  table.sort(gains, function(one, other) return one > other end)
  local total = 0
  for nth = 1, math.min(#gains, advice.safe_room(area), room_in(area)) do
    total = total + math.max(0, gains[nth])
  end
  return total > 0 and total or -1
end

---@return string
local function may_act() return "act" end

---@param option Option
---@param evaluator Evaluator
---@return number
local function order_worth(option, evaluator)
  local units = option.units
  local _, best = lists.best(
    activations.manoeuvres(units, may_act),
    function(it) return manoeuvre_worth(it, evaluator) end
  )
  local has_special_action = lists.find(actions.all, function(it)
    local who = it.is_own and it.takes ~= "player" and it.who and it.who:keep(units)[1]
    return who
      and (not it.when or it.when.holds(who))
      and (not it.gets.possible or it.gets.possible(who, { name = it.name }))
  end)
  local chargers = option.order == "charges" and lists.sum(units, function(it) return it.charge end) or 0
  local weight = select(2, lists.best(units, evaluator.weight))
  return math.max(best, has_special_action and SPECIAL_ACTION or 0.3) + chargers / 3 + weight / 4
end

---@param option any
---@return boolean
local function declines(option) return type(option) == "table" and option.declines == true end

---The heuristic for each kind of question. An option that it gives no score is tried on a sample.
---@type table<string, fun(option: any, query: Query, evaluator: Evaluator): number?>
local HEURISTICS = {
  order = function(option, _, evaluator)
    return option.order and order_worth(option, evaluator) or declines(option) and 0 or nil
  end,
  act = function(option, _, evaluator)
    return option.place and manoeuvre_worth(option, evaluator)
      or option.name == "Pray" and PRAYER
      or declines(option) and 0
      or nil
  end,
  march = function(option, query, evaluator)
    local room = advice.safe_room(query.to) - #query.chosen
    if declines(option) then return 0 end
    local function worth(who) return gain(who, query.to, evaluator) - 0.05 end
    if type(option) ~= "table" then return room > 0 and worth(option) or -odds.unit(option, evaluator) end
    local is_good_for_all = #query.left <= room and not lists.find(query.left, function(it) return worth(it) < 0 end)
    return is_good_for_all and 1 + lists.sum(query.left, worth) or -20
  end,
  muster = function(option, _, evaluator)
    return type(option) ~= "table" and odds.unit(option, evaluator) or option.all and 99 or 0
  end,
  allocate = function(target, query, evaluator)
    local loss = query.face == "push" and evaluator.weight(target) + 1 or odds.wound(target, evaluator)
    return target.side == query.who.side and -loss or loss
  end,
  guard = function(option, query, evaluator) return -odds.wound(declines(option) and query.unit or option, evaluator) end,
  push = function(area, query, evaluator)
    return (advice.safe_room(area) < 1 and odds.unit(query.unit, evaluator) or 0) - gain(query.unit, area, evaluator)
  end,
  dodge = function(option, query, evaluator)
    if declines(option) then return -2 * #query.attack.results end
    return gain(query.unit, option, evaluator) - (advice.safe_room(option) < 1 and 9 or 0.2)
  end,
  destination = function(area, query, evaluator)
    return advice.safe_room(area) < 1 and -99 or evaluator.worth(query.unit, area)
  end,
  reroll = function(option)
    if option.declines then return 0 end
    local die = odds.DICE[option.die]
    local now = option.throw.attacking and odds.HARM[option.face] or option.face == "shield" and 1 or 0
    local is_dodging = not option.throw.attacking
      and option.face == "blank"
      and option.throw.by
      and option.throw.by.dodge
    return is_dodging and -1
      or 4 * (die[option.throw.attacking and "harm" or "shield"] - now) - (option.field and 1.4 or 0.3)
  end,
  intrigue = function(option) return option.declines and 0 or 1 end,
  command = function(option) return declines(option) and 0 or 1 end,
  hauler = function(option, _, evaluator) return -odds.unit(option, evaluator) end,
  effect = function(option)
    local words = option.effect.text
    return words:find "Activation" and ORDER
      or words:find "order" and 0.5
      or words:find(means.NAMES[means.currency.earned]) and 1
      or 0
  end,
}

---@param query Query
---@return number[] scores
---@return integer[] to_try
---@return boolean begins_turn
local function rate(query)
  local heuristic, evaluator = HEURISTICS[query.kind], advice.evaluator()
  local scores, to_try =
    policy.score(query, heuristic and function(option) return heuristic(option, query, evaluator) end)
  return scores, to_try, query.kind == "order" and game.orders_given == 0
end

---@param team string
---@param study table
---@return number
local function standing(team, study)
  local evaluator, totals, players = advice.evaluator(), {}, core.all_pieces "player"
  for number, player in ipairs(players) do
    totals[number] = RESOURCE * means.funds(player)
      + ORDER * lists.sum(means.ORDERS, function(kind) return player[kind] end)
  end
  for _, it in ipairs(core.all_pieces "unit") do
    local at, worth = it.at, odds.unit(it, evaluator)
    local left = at and worth * (1 - it.wounds / (2 * it.health)) + evaluator.worth(it, at) + (it.may and PRAYER or 0)
    local zone = it.inside
    totals[it.side] = totals[it.side] + (left or not zone and worth or zone == core.pile "infirmary" and worth / 3 or 0)
  end
  local lead = players[2] and totals[1] - totals[2] or 0
  return policy.lead(team, study) + (players[1] and players[1].seat.team == team and lead or -lead)
end

policy.replace { rate = rate, standing = standing, reason = require "joan.bot.reasons" }
