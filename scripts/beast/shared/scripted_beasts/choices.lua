-- What scripted Beasts and summons choose within any card: they close in on a hunter, and attack.

local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local summoning = require "beast.rules.summoning"

local choices = {}

local lowest = lists.all_lowest

---@param from Place
---@return number
function choices.gap(from) return automata.distance(from, core.pieces "hunter") end

---The closest hunters, and of those the ones with the least health.
---@param me Piece
---@return Piece[]
local function quarries_of(me)
  return lowest(lowest(core.pieces "hunter", function(it) return core.distance(me.at, it.at) end), health_left.of)
end

---For each kind of question, a function that gives the best options. If it gives none, the question is declined if
---possible.
---@type table<string, fun(options: any[], me: Piece, query: Query, lungers: Filter): any[]>
local BEST = {}

function BEST.step(options, _, query)
  local mover = query.move.by
  local closer = automata.steps_towards(mover.at, quarries_of(mover))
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
  return lowest(options, function(it) return choices.gap(it.at) end)
end

function BEST.summon(options, me)
  local places = lists.filter(options, function(option) return option.place end)
  if places[1] and summoning.has_room(me) then
    return lowest(places, function(it) return choices.gap(it.place) end)
  end
  return lists.filter(options, function(option) return not option.place end)
end

-- An attack comes first if it can hit a hunter, and otherwise last.
function BEST.order(options, me)
  local rank = me.at and choices.gap(me.at) == 0 and -1 or 1
  return { lowest(options, function(option) return option.verb == "attack" and rank or 0 end)[1] }
end

function BEST.effect(options, me, _, lungers)
  local gap = me.at and choices.gap(me.at)
  return lowest(options, function(option)
    if option.effect == me.special then return gap == 1 and lungers.test(me) and 1 or nil end
    if option.verb == "attack" then return gap == 0 and 0 or 2 end
    return option.verb == "move" and 3 or 4
  end)
end

function BEST.power(options, me) return choices.gap(me.at) == 0 and { options[#options] } or {} end

function BEST.upgrade() return {} end

---@param it table The decision.
---@param lungers Filter
function choices.decide(it, lungers)
  local best_of, refusal = BEST[it.kind], automata.refusal(it)
  if not best_of then return end
  it.choice = at_random(best_of(lists.without(it.options, refusal), it.by, it.query, lungers)) or refusal
end

return choices
