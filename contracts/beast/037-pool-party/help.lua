-- What the guests do for Bolgin.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local walking = require "beast.rules.walking"

local pool = require "pool"

local help = {}

---@param from Place
---@return Piece[]
local function closest_sheep(from)
  return lists.all_lowest(sheep:all(), function(it) return steps_between(from, it.at) end)
end

---Bolgin chooses among those that tie, and everyone learns that none was closer.
help.take_a_sheep = effects.new {
  text = "remove the closest sheep to gain a grudge",
  asks = true,
  on_map = true,
  possible = choosing.any(sheep),
  run = function(bolgin, cause)
    -- Giving a reach keeps the menu secret. This reach covers the whole map.
    local taken = choosing.one(bolgin, closest_sheep(bolgin.at), "remove which?", cause, #core.places())
    if not taken then return false end
    disclose(bolgin, function(spot) return table.find(closest_sheep(spot), taken) ~= nil end)
    announce("{1} is taken from {2}.", taken, taken.at)
    core.put(taken, nil)
    give(bolgin, grudges(1), cause)
  end,
}

help.stall = effect("make a hunter lose their next turn", function(bolgin)
  local idler = ask(bolgin, "Who loses their next turn?", hunter)
  if idler then give(idler, lose_next_turn) end
end)

---@param from Place
---@return number
local function steps_to_the_pool(from)
  return select(2, lists.lowest(pool:all(), function(spot) return steps_between(from, spot) or math.huge end))
end

---@type Gait
local INWARD = {
  steps = 1,
  sets_out = function(from, exit) return steps_to_the_pool(assert(core.exit(from, exit))) < steps_to_the_pool(from) end,
}

---@param count integer
---@param which Filter
---@return Effect
function help.draw_in(count, which)
  local outside = which:except(which:at(pool))
  return effects.new {
    text = ("move %s 1 closer to the Pool"):format(text.some(count, which.one, which.many)),
    asks = true,
    possible = choosing.any(outside),
    run = function(bolgin, cause)
      local function draw(led) walking.go(led, INWARD, cause, bolgin) end
      return choosing.several(bolgin, count, outside, "move whom?", cause, draw)
    end,
  }
end

local PUSH = jumping.straight_gait(2)

help.push = effects.new {
  text = "push a hunter 2 steps in one direction",
  asks = true,
  possible = choosing.any(hunter),
  run = function(bolgin, cause)
    local pushed = choosing.one(bolgin, hunter:all(), "push whom?", cause)
    return pushed ~= nil and walking.go(pushed, PUSH, { name = cause.name }, bolgin)
  end,
}

help.take_tribute = effect("take a random action card from each hunter", function(bolgin)
  for _, payer in ipairs(hunter:all()) do
    local taken = core.draw(payer.hand, bolgin.hand, "action")
    if taken then
      announce("{1} takes an action card from {2}.", bolgin, payer)
      core.tell(bolgin.team, "It is {1}.", taken)
      core.tell(payer.team, "It is {1}.", taken)
    end
  end
end)

return help
