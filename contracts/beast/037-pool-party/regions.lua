-- Regions that grow along the roads, and going by what is closest.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local walking = require "beast.rules.walking"

local regions = {}

---The locations that one filter picks, and all that are joined to them through locations that another picks.
---@param seed Filter
---@param through Filter
---@return Filter
function regions.grown(seed, through)
  local function members()
    local found, nth = seed:all(), 1
    while found[nth] do
      for _, spot in ipairs(core.within(found[nth], 1)) do
        if through.test(spot) and not table.find(found, spot) then table.insert(found, spot) end
      end
      nth = nth + 1
    end
    return found
  end
  return filters.new {
    class = "place",
    one = ("%s joined to %s"):format(through.one, seed.one),
    among = members,
    test = function(spot) return (seed.test(spot) or through.test(spot)) and table.find(members(), spot) ~= nil end,
  }
end

---An effect: move so many different such pieces one step closer to a region.
---@param count integer
---@param which Filter
---@param region Filter
---@return Effect
function regions.draw_in(count, which, region)
  local outside = which:except(which:at(region))
  ---@type fun(from: Place): number
  local function distance(from)
    local least = math.huge
    for _, spot in ipairs(region:all()) do
      least = math.min(least, core.distance(from, spot) or least)
    end
    return least
  end
  local gait =
    { steps = 1, sets_out = function(from, exit) return distance(assert(core.exit(from, exit))) < distance(from) end }
  return effects.new {
    text = ("move %s 1 closer to %s"):format(text.some(count, which.one, which.many), text.a(region.one)),
    asks = true,
    possible = choosing.any(outside),
    run = function(me, cause)
      return choosing.several(
        me,
        count,
        outside,
        "move whom?",
        cause,
        function(led) walking.go(led, gait, cause, me) end
      )
    end,
  }
end

---An effect: remove the closest such piece from the game, and then get something. You choose among those that tie,
---and everyone learns that none was closer.
---@param which Filter
---@param what Effect|Effect[]
---@return Effect
function regions.take_closest(which, what)
  local prize = effects.from(what, "`take_closest`")
  return effects.new {
    text = ("remove the closest %s to %s"):format(which.one, prize.text),
    asks = true,
    on_map = true,
    possible = choosing.any(which),
    run = function(me, cause)
      local all = which:all(me)
      ---@type fun(from: Place): Piece[]
      local function closest(from)
        return lists.all_lowest(all, function(it) return core.distance(from, it.at) end)
      end
      -- A reach keeps the menu secret, and this one spans any map.
      local taken = choosing.one(me, closest(me.at), "remove which?", cause, #core.places())
      if not taken then return false end
      disclose(me, function(spot)
        return lists.find(closest(spot), function(it) return it == taken end) ~= nil
      end)
      core.log("{1} is taken from {2}.", taken, taken.at)
      core.put(taken, nil)
      return effects.perform(prize, me, cause)
    end,
  }
end

return regions
