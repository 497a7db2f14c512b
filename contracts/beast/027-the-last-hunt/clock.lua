-- The clock: a reserve of settlement tokens, which may run out once.

local cast = require "cast"
local endings = require "stdlib.endings"
local quarry = require "quarry"

local clock = {}

local TOKENS = 12
local CAUSE = "Clock"

local reserve = counter "settlement tokens in reserve"
local run_outs = counter "times that the reserve ran out"
local returnable = settlement:except(cast.ruins)

clock.has_run_out = condition("the reserve of tokens has run out twice", function() return run_outs:value() >= 2 end)

clock.wind = effect(("take a reserve of %d settlement tokens"):format(TOKENS), function() reserve:add(TOKENS) end)

---@return string
local function choose_habitat()
  local choices = { "forest", "swamp", "caves" }
  local preferred = table.find(choices, quarry.beast().habitat)
  if preferred then table.remove(choices, preferred) end
  return ask(cast.hero(), "The reserve has run out. Which habitat replaces its tokens?", choices)
end

local function take_tokens_back()
  local marked = returnable:all()
  local habitat = marked[1] and choose_habitat()
  for _, where in ipairs(marked) do
    give(cast.hero(), lay_token(habitat, where), CAUSE)
    reserve:add(1)
  end
  announce("The reserve has run out. Tokens that come back for the last stretch: {1}.", reserve:value())
end

---Takes a token from the reserve.
function clock.tick()
  reserve:add(-1)
  while reserve:value() == 0 do
    run_outs:add(1)
    endings.judge_now()
    take_tokens_back()
  end
end

---Lays a token from the reserve, unless the location has one.
---@param where Place
function clock.mark(where)
  if where.token == "settlement" then return end
  give(cast.hero(), lay_token("settlement", where), CAUSE)
  clock.tick()
end

ruling "One habitat is chosen for all the tokens that come back. If none comes back, the reserve has run out twice."

return clock
