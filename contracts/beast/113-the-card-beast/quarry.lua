-- How the Beast and its summons go for the nearest and the weakest prey.

local automata = require "beast.shared.automata"

local quarry = {}

quarry.person = either(hunter, settler)

---The hunters choose among pieces or places that tie.
---@generic T: Piece|Place
---@param tied T[]
---@param words string
---@return T?
function quarry.tie(tied, words) return choose_one(hunters:first(), tied, words, "A tie") end

---The one such being with the least health left.
---@param which Filter
---@param me Piece
---@return Piece?
function quarry.weakest(which, me) return quarry.tie(which:with_least(health_left):all(me), "who is the victim?") end

---@param it Piece
---@param me Piece
---@return integer?
local function steps_away(it, me) return steps_between(me.at, it.at) end

local nearest_settler = settler:with_least(steps_away)
local summon_target = quarry.person:with_least(steps_away):with_least(health_left)

---A summon uses its own action. Haunt would ask nothing, so it is aimed here at the weakest
---of the nearest people. `steer` aims the others.
---@param me Piece
function quarry.use_special(me)
  if me.special == false then return end
  if not is(me, changeling) then return give(me, me.special) end
  send(me, quarry.tie(location_with(summon_target):all(me), "where does the changeling go?") or me.at, "Haunt")
  give(me, transform(your_location), "Haunt")
end

---A piece takes one step towards the nearest settler, unless it is there.
---@param me Piece
---@param cause string
function quarry.approach(me, cause)
  local to = quarry.tie(automata.steps_towards(me.at, nearest_settler:all(me)), ("where does %s go?"):format(me.name))
  if to then send(me, to, cause) end
end

---A piece attacks the weakest such prey on its location.
---@param me Piece
---@param prey Filter
---@param cause string
---@return boolean dealt_damage
function quarry.maul(me, prey, cause)
  local victim = quarry.weakest(prey:here(), me)
  if not victim then return false end
  local before = victim.wounds
  strike(me, victim, cause)
  return victim.wounds > before
end

---@param it table A decision.
---@param field string
---@param value any
---@return Option?
local function option_with(it, field, value)
  for _, option in ipairs(it.options) do
    if option[field] == value then return option end
  end
  return nil
end

---@param it table A decision on a step.
---@return Option?
local function best_step(it)
  local goals = summon_target:all(it.by)
  -- A straight-line move carries the prey along, so it is made even when the piece stands on its prey already.
  if automata.distance(it.by.at, goals) == 0 and not it.query.move.gait.ways then return nil end
  local offered = any_place:where(function(spot) return option_with(it, "place", spot) end)
  local best = offered:with_least(function(spot) return automata.distance(spot, goals) end)
  local to = quarry.tie(best:all(), ("where does %s go?"):format(it.by.name))
  return to and option_with(it, "place", to)
end

---For the `run` of a rule before a summon's `decision`: it heads for the nearest person, and attacks the weakest.
---@param it table
function quarry.steer(it)
  if it.kind == "step" then
    it.choice = best_step(it)
  elseif it.kind == "order" then
    it.choice = option_with(it, "verb", quarry.person:here():first(it.by) and "attack" or "move")
  elseif it.kind == "nearby" then
    it.choice = quarry.weakest(quarry.person:where(function(one) return table.find(it.options, one) end), it.by)
  else
    return
  end
  it.choice = it.choice or automata.refusal(it)
end

return quarry
