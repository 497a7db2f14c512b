-- How the Beast and its summons go for the nearest and the weakest prey.

local attacks = require "beast.rules.attacks"
local automata = require "beast.shared.automata"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"

local quarry = {}

quarry.person = either(hunter, settler)

---The hunters choose among pieces or places that tie.
---@generic T: Piece|Place
---@param tied T[]
---@param words string
---@return T?
function quarry.tie(tied, words) return choosing.one(core.all_pieces "hunter"[1], tied, words, { name = "A tie" }) end

---The one of these beings with the least health left.
---@param among Piece[]
---@return Piece?
function quarry.weakest(among) return quarry.tie(lists.all_lowest(among, health_left.of), "who is the victim?") end

---@param me Piece
---@param prey Filter
---@return Piece[]
local function nearest(me, prey)
  return lists.all_lowest(prey:all(), function(it) return core.distance(me.at, it.at) end)
end

---@param me Piece
---@return Piece[]
local function summon_targets(me) return lists.all_lowest(nearest(me, quarry.person), health_left.of) end

---A summon uses its own action. Haunt would ask nothing, so it is aimed here at the weakest
---of the nearest people. `steer` aims the others.
---@param me Piece
function quarry.use_special(me)
  if not is(me, changeling) then return give(me, me.special) end
  local cause, spots = { name = "Haunt" }, lists.map(summon_targets(me), function(it) return it.at end)
  jumping.jump(me, quarry.tie(spots, "where does the changeling go?") or me.at, cause)
  give(me, transform(your_location), cause)
end

---A piece takes one step towards the nearest settler, unless it is there.
---@param me Piece
---@param cause Cause
function quarry.approach(me, cause)
  local to = quarry.tie(automata.steps_towards(me.at, nearest(me, settler)), ("where does %s go?"):format(me.name))
  if to then jumping.jump(me, to, cause) end
end

---A piece attacks the weakest such prey on its location.
---@param me Piece
---@param prey Filter
---@param cause Cause
---@return boolean dealt_damage
function quarry.maul(me, prey, cause)
  local victim = quarry.weakest(pieces_on(me.at, prey))
  if not victim then return false end
  local before = victim.wounds
  attacks.strike(me, victim, cause)
  return victim.wounds > before
end

---@param it table A decision on a step.
---@return Option?
local function best_step(it)
  local goals = summon_targets(it.by)
  local roads = lists.filter(it.options, function(option) return option.place end)
  -- A straight-line move carries the prey along, so it is made even when the piece stands on its prey already.
  if automata.distance(it.by.at, goals) == 0 and not it.query.move.gait.ways then return nil end
  local best = lists.all_lowest(roads, function(option) return automata.distance(option.place, goals) end)
  local to =
    quarry.tie(lists.map(best, function(option) return option.place end), ("where does %s go?"):format(it.by.name))
  return lists.find(best, function(option) return option.place == to end)
end

---For the `run` of a rule before a summon's `decision`: it heads for the nearest person, and attacks the weakest.
---@param it table
function quarry.steer(it)
  if it.kind == "step" then
    it.choice = best_step(it)
  elseif it.kind == "order" then
    local first = pieces_on(it.by.at, quarry.person)[1] and "attack" or "move"
    it.choice = lists.find(it.options, function(option) return option.verb == first end)
  elseif it.kind == "nearby" then
    it.choice = quarry.weakest(quarry.person:keep(lists.filter(it.options, core.class_of)))
  else
    return
  end
  it.choice = it.choice or automata.refusal(it)
end

return quarry
