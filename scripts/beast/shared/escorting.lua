-- Placing, leading and carrying pieces on behalf of a player. Requiring it gives pieces the fields `has_stepped` and
-- `load`, and adds no rule.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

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

---The parts of a rule: in a turn of such a player, such a piece enters at most one location, whatever moves it.
---Its field `has_stepped` says whether it has done so.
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

return escorting
