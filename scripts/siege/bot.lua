-- How the bots hunt: they weigh what they can deal from a node against what the coming behaviours would do to it.

local behaviours = require "siege.rules.behaviours"
local core = require "stdlib.core"
local data = require "siege.data"
local decks = require "stdlib.decks"
local dodging = require "siege.rules.dodging"
local dragonator_lines = require "siege.fortifications.dragonator"
local grid = require "siege.rules.grid"
local lists = require "stdlib.lists"
local monster = require "siege.rules.monster"
local moving = require "siege.rules.moving"
local policy = require "stdlib.bots.policy"
local stamina = require "siege.rules.stamina"
local works = require "siege.fortifications.works"

-- Scores are in points of the monster's health.
local DAMAGE_CARD, ELEMENTAL_CARD, BREAK_TOKEN, FAINT, WOUND, STEP_AWAY = 1.5, 3, 0.3, 12, 0.6, 0.9

local FULL_HEALTH, WORKS = data.hunters.hunter.health, data.fortifications

---The behaviours that the next draw can give.
---@return table[]
local function coming_behaviours()
  local names = core.suspects(decks.pile "behaviour deck", assert(core.viewer()))
  return lists.map(
    names[1] and names or lists.keys(monster.printed.behaviours),
    function(name) return monster.printed.behaviours[name] end
  )
end

---@param me Piece
---@param place Place
---@return table<string, Place> targets The monster's closest and furthest targets, if the hunter stood there.
local function targets_with(me, place)
  local from = game.monster.at
  local spots = lists.map(core.pieces "prey", function(it) return it == me and place or it.at end)
  return {
    closest = lists.lowest(spots, function(it) return grid.distance(from, it) end),
    furthest = lists.best(spots, function(it) return grid.distance(from, it) end),
  }
end

---What the monster's next turn is expected to cost a hunter on a node.
---@param me Piece
---@param place Place
---@param cards table[]
---@return number
local function danger(me, place, cards)
  if table.find(game.monster.ailments, "sleep") then return 0 end
  local targets, agility, health = targets_with(me, place), dodging.most_agility(me), me.health
  return lists.sum(cards, function(card)
    local path, facing = behaviours.charge(card, card.move or 0, targets[card.target])
    if not behaviours.reaches(card, place, path[#path] or game.monster.at, facing) then return 0 end
    local harm = card.damage >= health and FAINT or card.damage * WOUND
    return agility >= card.dodge and math.min(harm, card.dodge * 1.5) or harm
  end) / #cards
end

---What a turn on a fortification is worth.
---@param it Piece
---@return number
local function fortification_worth(it)
  local distance = grid.distance(it.at, game.monster.at)
  if not it.ready then return 0 end
  if it.kind == "ballista" then
    return WORKS.ballista.draws * ELEMENTAL_CARD * (distance <= WORKS.ballista.range and 1.5 or 0.8)
  end
  if it.kind == "cannon" then return ELEMENTAL_CARD * (1.5 + it.balls / 2) end
  if it.kind == "dragonator" then return not it.spent and not it.primed_by and ELEMENTAL_CARD or 0 end
  return decks.pile("boulders").size > 0 and 3.5 or 0
end

---Rates nodes for one hunter.
---@param me Piece
---@return fun(place: Place): number
local function node_rater(me)
  local cards, sites = coming_behaviours(), core.pieces "fortification"
  local site_worths = lists.map(sites, fortification_worth)
  local melee = stamina.free_slots(me) > 1 and me.damage_deck.size > 0 and DAMAGE_CARD * 1.5 or 0
  -- A lone hunter with turns to spare can still step away.
  local caution = game.players == 1 and game.turns_left > 1 and 0.2 or 1
  return function(place)
    local best = melee - STEP_AWAY * math.max(0, grid.distance(place, game.monster.at) - 1)
    for nth, site in ipairs(sites) do
      local steps = grid.distance(place, site.at)
      if site_worths[nth] > 0 then
        best = math.max(best, site_worths[nth] - (steps > 0 and 1.5 + STEP_AWAY * steps or 0))
      end
    end
    return best - caution * danger(me, place, cards) - (place.pond and place ~= me.at and 0.3 or 0)
  end
end

---What it costs to fill one more stamina slot. The first is cheap, since the end of the turn frees one.
---@param me Piece
---@return number
local function slot_cost(me)
  local free = stamina.free_slots(me)
  if game.monster.health <= 2 * ELEMENTAL_CARD or game.time_left < 4 then return 0 end
  return free >= 4 and 0.2 or free == 3 and 1.2 or free == 2 and 2.6 or 4
end

---@param card Card
---@return number
local function attack_worth(card) return card.draws * DAMAGE_CARD + card.breaks * BREAK_TOKEN end

---@param me Piece
---@param rate_node fun(place: Place): number
---@param places Place[]
---@return number
local function gain_from_moving(me, rate_node, places)
  return select(2, lists.best(lists.without(places, game.monster.at), rate_node)) - rate_node(me.at)
end

---The worth of each action of the base game.
---@type table<string, fun(me: Piece): number>
local ACTIONS = {
  ["Walk"] = function(me) return math.min(1, gain_from_moving(me, node_rater(me), moving.open_nodes(me)) - 0.2) end,
  ["Sprint"] = function(me)
    if not table.find(game.deeds, "Walk") then return -1 end
    local _, agility = lists.best(core.cards(me.hand), function(card) return card.agility end)
    return math.min(0.6, gain_from_moving(me, node_rater(me), core.within(me.at, agility)) - slot_cost(me) - 1)
  end,
  ["Drink a potion"] = function(me) return (FULL_HEALTH - me.health) * WOUND + me.board.size * 1.2 - 5 end,
  ["Sharpen"] = function(me) return me.damage_deck.size < 2 and 1.1 or 0.3 - (game.deeds[1] and 0 or 0.6) end,
  ["Shoot the ballista"] = function(me) return WORKS.ballista.draws * ELEMENTAL_CARD - slot_cost(me) end,
  ["Load the cannon"] = function(me) return ELEMENTAL_CARD - slot_cost(me) end,
  ["Fire the cannon"] = function(me)
    local volley = works.manned_by(me, "cannon").balls * ELEMENTAL_CARD
    return volley >= game.monster.health and volley or volley - 1.5 * ELEMENTAL_CARD
  end,
  ["Prime the dragonator"] = function(me)
    return dragonator_lines.sweeps(works.manned_by(me, "dragonator"), game.monster.at) and ELEMENTAL_CARD or -1
  end,
}
ACTIONS["Leap"] = ACTIONS["Walk"]

---@param place Place
---@return number
local function nearness_to_party(place)
  return -lists.sum(core.pieces "hunter", function(it) return grid.distance(place, it.at) end)
end

---The heuristic for each kind of question. An option that it gives no score is tried on a sample.
---@type table<string, fun(me: Piece, query: Query): fun(option: any): number?>
local HEURISTICS = {
  turn = function(me)
    return function(option)
      if option.declines then return 0 end
      if option.card then return attack_worth(option.card) - slot_cost(me) end
      return ACTIONS[option.name] and ACTIONS[option.name](me)
    end
  end,
  step = function(me)
    local rate_node = node_rater(me)
    return function(option) return 4 * rate_node(type(option) == "table" and me.at or option) end
  end,
  spend = function(_, query)
    return function(card) return query.purpose == "Sprint" and card.agility or -card.agility - attack_worth(card) / 2 end
  end,
  dodge = function(me, query)
    local harm = query.harm >= me.health and FAINT or query.harm * WOUND
    return function(option) return option.declines and 0 or harm - query.needed end
  end,
  ["dodge card"] = function(_, query)
    return function(card) return math.min(card.agility, query.lacking) - card.agility / 3 end
  end,
  part = function(_, query)
    return function(option)
      local part = option.part
      return (monster.is_broken(part) and 0 or query.breaks * (1 + monster.tokens_on(part)) * BREAK_TOKEN) - part.armour
    end
  end,
  site = function() return nearness_to_party end,
  reinforce = function()
    return function(place) return -math.abs(grid.distance(place, game.monster.at) - WORKS.reinforcements.range) end
  end,
  next = function()
    return function(me) return danger(me, me.at, coming_behaviours()) + (works.manned_by(me, "ballista") and 3 or 0) end
  end,
}
HEURISTICS.start = HEURISTICS.step

---@param query Query
---@return number[] scores
---@return integer[] to_try
---@return boolean begins_turn
local function rate(query)
  local heuristic = HEURISTICS[query.kind]
  local scores, to_try = policy.score(query, heuristic and heuristic(query.who, query))
  return scores, to_try, query.kind == "turn" and not game.deeds[1]
end

---@param team string
---@param study table
---@return number
local function standing(team, study)
  local fitness = lists.sum(
    core.pieces "hunter",
    function(me) return me.health * WOUND - (me.board and me.board.size or 0) end
  )
  return policy.lead(team, study) + fitness + 4 * game.potions
end

policy.replace { rate = rate, standing = standing, reason = require "siege.reasons" }
