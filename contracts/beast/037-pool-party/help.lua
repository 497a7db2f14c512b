-- What the guests do for Bolgin.

local automata = require "beast.shared.automata"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local walking = require "beast.rules.walking"

local pool = require "pool"

local help = {}

---@param from Place
---@return Piece[]
local function closest_sheep(from)
  local least = automata.distance(from, sheep:all())
  return sheep:where(function(it) return steps_between(from, it.at) == least end):all()
end

---Bolgin chooses among those that tie, and everyone learns that none was closer.
local take_a_sheep = effect("remove the closest sheep to gain a grudge", function(bolgin, cause)
  -- Giving a reach keeps the menu secret. This reach covers the whole map.
  local taken = choosing.one(bolgin, closest_sheep(bolgin.at), "remove which?", cause, #any_place:all())
  if not taken then return false end
  disclose(bolgin, function(spot) return table.find(closest_sheep(spot), taken) ~= nil end)
  announce("{1} is taken from {2}.", taken, taken.at)
  remove_from_game(taken)
  give(bolgin, grudges(1), cause)
end)
help.take_a_sheep = take_a_sheep:skippable():offered_if(there_is(sheep))

help.stall = effect("make a hunter lose their next turn", function(bolgin)
  local idler = ask(bolgin, "Who loses their next turn?", hunter)
  if idler then give(idler, lose_next_turn) end
end)

---@param from Place
---@param exit string
---@return boolean
local function leads_inward(from, exit)
  local water = pool:all()
  return automata.distance(assert(road_from(from, exit)), water) < automata.distance(from, water)
end

---@param count integer
---@param which Filter
---@param these string Such as "2 animals".
---@return Effect
function help.draw_in(count, which, these)
  local outside = which:except(which:at(pool))
  local draw_in = effect(("move %s 1 closer to the Pool"):format(these), function(bolgin, cause)
    local function draw(led) walking.go(led, { steps = 1, sets_out = leads_inward }, cause, bolgin) end
    return choosing.several(bolgin, count, outside, "move whom?", cause, draw)
  end)
  return draw_in:skippable():offered_if(there_is(outside))
end

help.push = order_one(hunter, must(move_straight(2))):called "push a hunter 2 steps in one direction"

help.take_tribute = effect("take a random action card from each hunter", function(bolgin)
  for _, payer in ipairs(hunter:all()) do
    local taken = core.draw(payer.hand, bolgin.hand, "action")
    if taken then
      announce("{1} takes an action card from {2}.", bolgin, payer)
      tell(bolgin, "It is {1}.", taken)
      tell(payer, "It is {1}.", taken)
    end
  end
end)

return help
