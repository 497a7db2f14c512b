-- The clock: a reserve of settlement tokens, which may run out once.

local absent = require "beast.shared.absent_beast"
local cast = require "cast"
local ground = require "beast.shared.ground_icons"

local clock = { TOKENS = 12 }

local CAUSE = { name = "Clock" }

local reserve = counter "settlement tokens in reserve"
local run_outs = counter "times that the reserve ran out"
local returnable = settlement:except(cast.ruins)

clock.has_run_out = run_outs:reaches(2)

clock.wind = effect(
  ("take a reserve of %d settlement tokens"):format(clock.TOKENS),
  function() reserve:add(clock.TOKENS) end
)

local function take_tokens_back()
  local wild = absent.beast().habitat == "forest" and "swamp" or "forest"
  for _, where in ipairs(returnable:all()) do
    ground.cover(where, wild, CAUSE)
    reserve:add(1)
  end
  announce("The reserve has run out. Tokens that come back for the last stretch: {1}.", reserve:value())
end

---Takes a token from the reserve.
function clock.tick()
  reserve:add(-1)
  while reserve:value() == 0 do
    run_outs:add(1)
    absent.judge()
    take_tokens_back()
  end
end

---Lays a token from the reserve, unless the location has one.
---@param where Place
function clock.mark(where)
  if where.token == "settlement" then return end
  ground.cover(where, "settlement", CAUSE)
  clock.tick()
end

ruling "When the reserve first runs out, the settlement tokens outside the towns come back to it. If there are none, it has run out again."
ruling "Each token that comes back leaves a habitat that the Beast does not prefer. Both such habitats play alike, so it is forest, or swamp against a forest Beast."

return clock
