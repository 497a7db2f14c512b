-- A pull: Bolgin or a polyp brings a piece to its own location, and in the water that drowns it.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"

local water = require "water"

local dry_hunter = hunter:that("can be pulled", function(_, me) return me and not is(me.at, water.stretch) end)
local prey = either(dry_hunter, settler, animal)
local plain_pull = pull(prey)

---The places in a straight line from one, with the steps to each. A line that begins off the compass runs on north.
---@param from Place
---@param range integer
---@return Place[] places
---@return table<Place, integer> steps
local function lines_from(from, range)
  local places, steps = {}, { [from] = 0 }
  local exits, ends = core.exits(from)
  for nth, exit in ipairs(exits) do
    local onward, spot = table.find(water.DIRECTIONS, exit) and exit or "north", ends[nth] --[[@as Place?]]
    for distance = 1, range do
      if not spot then break end
      if not steps[spot] then table.insert(places, spot) end
      steps[spot] = math.min(steps[spot] or distance, distance)
      spot = road_from(spot, onward)
    end
  end
  return places, steps
end

---Has the puller choose a target, and spend the ancient powers that its distance needs. Each damage above 1 that an
---attack would deal adds a step of range.
---@param me Piece
---@param from Filter
---@param cause Cause
---@return Piece?
local function aim(me, from, cause)
  local range, powers, targets = answer_to(attack_damage, { by = me, with = cause.name }), me.powers, {}
  local places, steps = lines_from(me.at, range + powers)
  for _, spot in ipairs(is(me.at, from) and places or {}) do
    for _, it in ipairs(prey:keep(pieces_on(spot), me)) do
      table.insert(targets, it)
    end
  end
  local words = powers > 0 and ("pull whom? (each step beyond %d costs an ancient power)"):format(range) or "pull whom?"
  local target = choosing.one(me, targets, words, cause, range + powers, plain_pull.gist)
  if not target then return nil end
  disclose(me, function(spot) return spot end)
  local spent = steps[target.at] - range
  if spent > 0 then
    me.powers = me.powers - spent
    announce(spent == 1 and "{1} spends an ancient power." or "{1} spends {2} ancient powers.", me, spent)
  end
  return target
end

---An effect: pull a piece to your location. Everyone learns where that is, but you stay hidden.
---@param words string
---@param from Filter The puller must stand on such a location.
---@param prize Effect? For a drowning.
---@return Effect
return function(words, from, prize)
  local text = prize ~= nil and ("%s; on a kill, %s"):format(words, prize.text) or words
  local haul = effect(text, function(me, cause)
    local target = me.at and aim(me, from, cause)
    if not target then return false end
    if not is(me.at, water.stretch) then return send(target, me.at, cause) end
    announce("{1} pulls {2} from {3}.", me, target, target.at)
    core.put(target, me.at)
    put_to_death(target, me, cause)
    if prize ~= nil then give(me, prize, cause) end
  end)
  return haul:skippable():offered_if(standing_on(any_place)):like(only_if(standing_on(from), plain_pull))
end
