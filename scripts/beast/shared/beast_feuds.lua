-- What Beasts do to each other, and to the land that they fight over.

local core = require "stdlib.core"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local harm = require "beast.rules.harm"
local lists = require "stdlib.lists"

local feuds = {}

---An effect: each hidden rival's trails on such locations come to light. Everyone learns where you are.
---@param where Filter
---@return Effect
function feuds.uncover_trails(where)
  where = filters.from(where, "place", "`feuds.uncover_trails`")
  return effect("uncover the trails on every " .. where.one, function(me)
    if not me.at then return false end
    disclose(me, function(spot) return spot end)
    local watched = where:all(me)
    for _, quarry in ipairs(rival:all(me)) do
      for _, place in ipairs(quarry.hidden and core.uncover(quarry, watched) or {}) do
        if quarry.hidden then events.raise(trail_found, { of = quarry, at = place }) end
      end
    end
  end)
end

---Inside a function, one figure takes a grudge from another, if that has any.
---@param thief Piece
---@param victim Piece
function feuds.steal_grudge(thief, victim)
  if figures.grudges(victim) == 0 then return end
  core.log("{1} steals a grudge from {2}.", thief, victim)
  figures.pay(victim, 1)
  figures.earn(thief, 1)
end

---Inside a function, a figure loses so many grudges, or as many as it has.
---@param victim Piece
---@param count integer
function feuds.lose_grudges(victim, count) figures.pay(victim, math.min(count, figures.grudges(victim))) end

---An effect: all of a mob at once deal 1 damage to every such piece that is nearby. A hidden one is hurt too, and
---everyone learns how many of the mob reached it.
---@param mob Filter
---@param which Filter
---@return Effect
function feuds.mob(mob, which)
  mob, which = filters.from(mob, "piece", "`feuds.mob`"), filters.from(which, "piece", "`feuds.mob`")
  return effect(("each %s deals 1 damage to every nearby %s"):format(mob.one, which.one), function(_, cause)
    ---@type fun(spot: Place): Piece[]
    local function around(spot)
      return lists.filter(mob:all(), function(it) return table.find(core.within(it.at, 1), spot) end)
    end
    -- All blows are counted first, since a death can bring new summons or move old ones.
    local blows = lists.map(which:all(), function(target)
      local count = disclose(target, function(spot) return #around(spot) end)
      -- Naming the dealer would tell more of where a hidden piece is.
      return { target = target, count = count, dealer = not target.hidden and around(target.at)[1] or nil }
    end)
    for _, it in ipairs(blows) do
      if it.count > 0 then harm.deal(it.target, it.count, it.dealer, cause.name) end
    end
  end)
end

---An effect: each such piece that is dead is replaced by an unhurt one, where it started the game.
---@param which Filter
---@return Effect
function feuds.repopulate(which)
  which = filters.from(which, "piece", "`feuds.repopulate`")
  return effect(("replace every dead %s"):format(which.one), function(me, cause)
    for _, it in ipairs(which:keep(core.all_pieces "dead", me)) do
      it.dead, it.wounds = false, 0
      core.put(it, it.origin)
      core.log("A new {1} appears on {2}.", it.name, it.at)
      events.raise(placement, { of = it, at = it.at, with = cause.name })
    end
  end)
end

return feuds
