-- A Beast that cards play: it lurks at the end of its trails, and it and its summons go for the weakest prey.

local attacks = require "beast.rules.attacks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local events = require "stdlib.events"
local harm = require "beast.rules.harm"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local orders = require "beast.shared.piece_orders"

local quarry = {}

---Inside a function, a Beast lurks on a place, and leaves a trail there.
---@param me Piece
---@param where Place
function quarry.slip_to(me, where)
  core.reveal(me)
  core.put(me, where)
  hiding.lurk(me)
  events.raise(trail_found, { of = me, at = where })
end

---Inside a function, a Beast lurks where it stands: `quarry.lurk(piece)`.
quarry.lurk = hiding.lurk

---Inside a function, a being dies without taking damage: `quarry.slay(victim, killer)`.
quarry.slay = harm.slay

---An amount: the damage that you have taken, all told.
quarry.damage_taken = conditions.tally(
  damage,
  "damage taken",
  "damage taken",
  function(entry, me) return entry.to == me and entry.amount end
)

---An amount: how often you have been revealed.
quarry.reveals = conditions.tally(reveal, "reveal", "reveals", function(entry, me) return entry.of == me end)

---Inside a function, the hunters choose among pieces or places that tie.
---@generic T: Piece|Place
---@param tied T[]
---@param words string
---@return T?
function quarry.tie(tied, words) return orders.break_tie(core.all_pieces "hunter"[1], tied, words, { name = "A tie" }) end

---Inside a function, the one of these beings with the least health left.
---@param among Piece[]
---@return Piece?
function quarry.weakest(among) return quarry.tie(lists.all_lowest(among, health_left.of), "who is the victim?") end

---Inside a function, the steps from a place to the nearest of these pieces.
---@param from Place
---@param goals Piece[]
---@return number
function quarry.distance(from, goals)
  local least = math.huge
  for _, goal in ipairs(goals) do
    least = math.min(least, core.distance(from, goal.at) or least)
  end
  return least
end

---@param me Piece
---@param prey Filter
---@return Piece[]
local function nearest(me, prey)
  return lists.all_lowest(prey:all(), function(it) return core.distance(me.at, it.at) end)
end

---@param me Piece
---@param prey Filter
---@return Piece[]
local function weakest_of_nearest(me, prey) return lists.all_lowest(nearest(me, prey), health_left.of) end

---Inside a function, a summon uses its own action. Haunt would ask nothing, so it is aimed here at the weakest
---of the nearest such prey. `steering` aims the others.
---@param me Piece
---@param prey Filter
function quarry.use_special(me, prey)
  if not is(me, changeling) then return give(me, me.special) end
  local cause, spots = { name = "Haunt" }, lists.map(weakest_of_nearest(me, prey), function(it) return it.at end)
  jumping.jump(me, quarry.tie(spots, "where does the changeling go?") or me.at, cause)
  give(me, transform(your_location), cause)
end

---Inside a function, a piece takes one step towards the nearest such prey, unless it is there.
---@param me Piece
---@param prey Filter
---@param cause Cause
function quarry.approach(me, prey, cause)
  local to = quarry.tie(orders.steps_towards(me.at, nearest(me, prey)), ("where does %s go?"):format(me.name))
  if to then jumping.jump(me, to, cause) end
end

---Inside a function, a piece attacks the weakest such prey on its location.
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
---@param prey Filter
---@return Option?
local function best_step(it, prey)
  local goals = weakest_of_nearest(it.by, prey)
  local roads = lists.filter(it.options, function(option) return option.place end)
  -- A move that keeps to one direction carries its prey along, so it sets out even from the prey's location.
  if quarry.distance(it.by.at, goals) == 0 and not it.query.move.gait.ways then return nil end
  local best = lists.all_lowest(roads, function(option) return quarry.distance(option.place, goals) end)
  local to =
    quarry.tie(lists.map(best, function(option) return option.place end), ("where does %s go?"):format(it.by.name))
  return lists.find(best, function(option) return option.place == to end)
end

---For the `run` of a rule before a summon's `decision`: it heads for the nearest such prey, and attacks the weakest.
---@param prey Filter
---@return fun(it: table)
function quarry.steering(prey)
  return function(it)
    if it.kind == "step" then
      it.choice = best_step(it, prey)
    elseif it.kind == "order" then
      local first = pieces_on(it.by.at, prey)[1] and "attack" or "move"
      it.choice = lists.find(it.options, function(option) return option.verb == first end)
    elseif it.kind == "nearby" then
      it.choice = quarry.weakest(prey:keep(lists.filter(it.options, core.class_of)))
    else
      return
    end
    it.choice = it.choice
      or lists.find(it.options, function(option) return type(option) == "table" and option.declines end)
  end
end

return quarry
