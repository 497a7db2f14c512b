-- How scripted Beasts and summons answer the questions of any card: close in on a hunter, and attack.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local orders = require "beast.shared.piece_orders"
local summoning = require "beast.rules.summoning"

local pursuit = {}

local lowest = lists.all_lowest

---Inside a function, the steps from a place to the closest hunter.
---@param from Place
---@return number
function pursuit.gap(from)
  local least = math.huge
  for _, it in ipairs(core.pieces "hunter") do
    least = math.min(least, core.distance(from, it.at) or least)
  end
  return least
end

---Inside a function, the one of some pieces that is closest to a hunter. Ties go by lot.
---@param among Piece[]
---@return Piece?
function pursuit.foremost(among)
  return at_random(lowest(among, function(it) return pursuit.gap(it.at) end))
end

---The closest hunters, and of those the ones with the least health.
---@param me Piece
---@return Piece[]
local function quarries_of(me)
  return lowest(lowest(core.pieces "hunter", function(it) return core.distance(me.at, it.at) end), health_left.of)
end

---@param option any
---@return boolean
local function declines(option) return type(option) == "table" and option.declines == true end

---Each gives the best options of one kind of question. With none, the question is declined if it can be.
---@type table<string, fun(options: any[], me: Piece, query: Query, lungers: Filter): any[]>
local BEST = {}

function BEST.step(options, _, query)
  local mover = query.move.by
  local closer = orders.steps_towards(mover.at, quarries_of(mover))
  return lists.filter(options, function(option) return table.find(closer, option.place) end)
end

-- A hunter, or else an animal, and the weakest of them.
function BEST.nearby(options)
  if core.class_of(options[1]) == "place" then return options end
  local prey = hunter:keep(options)
  return lowest(prey[1] and prey or animal:keep(options), health_left.of)
end

function BEST.choice(options)
  if core.class_of(options[1]) ~= "piece" then return options end
  return lowest(options, function(it) return pursuit.gap(it.at) end)
end

function BEST.summon(options, me)
  local places = lists.filter(options, function(option) return option.place end)
  if places[1] and summoning.has_room(me) then
    return lowest(places, function(it) return pursuit.gap(it.place) end)
  end
  return lists.filter(options, function(option) return not option.place end)
end

-- An attack comes first if it can hit a hunter, and otherwise last.
function BEST.order(options, me)
  local rank = me.at and pursuit.gap(me.at) == 0 and -1 or 1
  return { lowest(options, function(option) return option.verb == "attack" and rank or 0 end)[1] }
end

function BEST.effect(options, me, _, lungers)
  local gap = me.at and pursuit.gap(me.at)
  return lowest(options, function(option)
    if option.effect == me.special then return gap == 1 and lungers.test(me) and 1 or nil end
    if option.verb == "attack" then return gap == 0 and 0 or 2 end
    return option.verb == "move" and 3 or 4
  end)
end

function BEST.power(options, me) return { pursuit.gap(me.at) == 0 and options[#options] or nil } end

function BEST.upgrade() return {} end

---For the `run` of a rule before `decision`. Moves go towards the closest hunter, the weaker on a tie. Attacks take a
---hunter, or else an animal. A summon is placed if one is left, and no upgrade is bought. The rest goes by lot.
---@param parts { lungers: Filter } The summons that use their own action when a hunter is one step away.
---@return fun(it: table)
function pursuit.decide(parts)
  return function(it)
    local best_of = BEST[it.kind]
    if not best_of then return end
    local open = lists.filter(it.options, function(option) return not declines(option) end)
    it.choice = at_random(best_of(open, it.by, it.query, parts.lungers)) or lists.find(it.options, declines)
  end
end

return pursuit
