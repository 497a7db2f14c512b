-- Escorting, herding and guarding pieces that no player runs.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"
local things = require "stdlib.things"
local zones = require "beast.rules.zones"

local escorting = {}

---@class Piece
---@field has_stepped boolean It has used the one step that it has in this turn.
---@field load integer How many pieces it took along on its latest step.

things.fields("piece", { has_stepped = false, load = 0 })

---The pieces that could go along with an arrival. A jump takes none.
---@param it table
---@param which Filter
---@param reach integer
---@return Piece[]
local function left_behind(it, which, reach)
  local found = {}
  for _, spot in ipairs(it.walked and core.within(it.from, reach) or {}) do
    if spot ~= it.at then lists.extend(found, which:keep(core.pieces_in(spot))) end
  end
  return found
end

---For the `run` of a rule after an `arrival`: if that was a step, all such pieces on the location that was left,
---or within so many steps of it, come along.
---@param which Filter
---@param reach integer?
---@return fun(it: table)
function escorting.followed_by(which, reach)
  return function(it)
    for _, follower in ipairs(left_behind(it, which, reach or 0)) do
      jumping.jump(follower, it.at, { name = it.with or nil })
    end
  end
end

---For the `run` of a rule after an `arrival`: if that was a step, the piece may bring so many such pieces from the
---location that it left. Its field `load` then says how many it brought.
---@param count number
---@param which Filter
---@param player Filter? Who decides, for a piece that has no player.
---@return fun(it: table)
function escorting.may_carry(count, which, player)
  return function(it)
    local carrier, cause = it.of, { name = it.with or nil, optional = true }
    local decider = player and (player:keep({ game.active or nil })[1] or player:all()[1]) or carrier
    carrier.load = 0
    while carrier.load < count do
      local chosen = choosing.one(decider, left_behind(it, which, 0), "take which along?", cause)
      if not chosen then return end
      carrier.load = carrier.load + 1
      jumping.jump(chosen, it.at, cause)
    end
  end
end

---The parts of a rule: whatever moves such a piece, it enters only one location in a turn of such a player.
---@param which Filter
---@param player Filter
---@return RuleParts
function escorting.one_step_a_turn(which, player)
  return {
    forbid(arrival { of = function(it) return it.has_stepped end }),
    before = { arrival { of = which }, turn_end },
    run = function(it)
      local stepped = is(it, arrival) and is(game.active, player) and it.of
      for _, other in ipairs(which:all()) do
        other.has_stepped = stepped and (other.has_stepped or other == stepped)
      end
    end,
  }
end

---Such pieces as have not yet taken the step that `one_step_a_turn` allows.
---@param which Filter
---@return Filter
function escorting.rested(which)
  return which:that("", function(it) return not it.has_stepped end):called(which.one, which.many)
end

---The parts of a rule: a player gets an offer before an event, and again after it if they turned that down.
---@param moment Pattern|Event
---@param what Effect
---@return RuleParts
function escorting.before_or_after(moment, what)
  return {
    before = moment,
    after = moment,
    run = function(it, me)
      if rawget(it, "offer_taken") then return end
      local name = rawget(it, "offer_taken") == nil and "Beforehand" or "Afterwards"
      it.offer_taken = effects.perform(what, me, { name = name, optional = true })
    end,
  }
end

---An effect: each such piece goes straight to such a location, which this player chooses.
---@param which Filter
---@param where Filter
---@param player Filter
---@return Effect
function escorting.station(which, where, player)
  return effect(("%s put %s on %s"):format(player.many, which.one, where.one), function(_, cause)
    for _, it in ipairs(which:all()) do
      jumping.choose(it, where:all(), ("put %s where?"):format(it.name), { name = cause.name }, player:all()[1])
    end
  end)
end

---Inside a function, brings a piece that is dead or off the map onto a location, unhurt.
---@param it Piece
---@param where Place
function escorting.revive(it, where)
  it.dead, it.wounds = false, 0
  core.put(it, where)
  core.log("{1} returns on {2}.", it, where)
  events.raise(placement, { of = it, at = where })
end

---Inside a function, makes a piece that is off the map one of another kind.
---@param it Piece
---@param kind Filter
function escorting.recast(it, kind) core.set_kind(it, pieces.kind_of(kind, "`recast`")) end

---Inside a function, the dead pieces that a filter picks.
---@param which Filter
---@return Piece[]
function escorting.fallen(which) return which:keep(core.all_pieces "dead") end

---Inside a function, has a player spread pieces over the locations next to one and in its zone, one on each.
---Those that find no room stay as they are.
---@param flock Piece[]
---@param from Place
---@param player Piece
function escorting.scatter(flock, from, player)
  local free = lists.filter(core.within(from, 1), function(spot)
    return spot ~= from and lists.find(zones.of(from), function(zone) return core.is(spot, zone) end)
  end)
  for _, it in ipairs(flock) do
    local to = choosing.one(player, free, ("where does the %s go?"):format(it.name), {})
    if not to then return end
    free = lists.without(free, to)
    if it.at then
      jumping.jump(it, to, {})
    else
      escorting.revive(it, to)
    end
  end
end

return escorting
