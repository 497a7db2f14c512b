-- What a card or an effect can do, wherever it is played. It is read from the effects' gists, so a card that a
-- contract writes or changes is understood too.

local things = require "stdlib.things"
local worths = require "beast.bot.worths"

local traits = {}

---@class Traits
---@field blows number How many attacks it makes.
---@field steps number
---@field summons number
---@field searches boolean
---@field transforms boolean
---@field extras number The worth of what else it does.
---@field is_opaque boolean Some of it shows only when it is tried.

local EXTRAS = {
  act = 3,
  disarm = 0.5,
  heal = 1.5,
  hurt = 1.5,
  jump = 2.5,
  lead = 1.2,
  prevent = 7,
  pull = 2,
  recover = 5,
  regroup = 2.5,
  suffer = -2,
  tower = worths.WATCHTOWER,
  upgrade = 1,
  ["free trap"] = 1,
  ["turn up"] = 2,
}
local PER_COUNT = { cards = worths.CARD, grudges = worths.GRUDGE.plain, powers = worths.POWER.plain }

---@param sum Traits
---@param effect Effect
---@param share number How much of it counts.
local function add(sum, effect, share)
  local gist = effect.gist
  local deed = gist and gist.deed
  if not gist then
    sum.is_opaque, sum.extras = true, sum.extras + worths.CARD * share
  elseif gist.parts then
    for nth, part in ipairs(gist.parts) do
      add(sum, part, deed == "one of" and nth > 1 and share / 3 or share)
    end
  elseif deed == "attack" then
    sum.blows = sum.blows + (gist.which and share / 4 or share)
  elseif deed == "move" then
    sum.steps = sum.steps + share * (gist.gait.onward and 1.3 or gist.gait.steps)
  elseif deed == "summon" then
    sum.summons = sum.summons + share * gist.count
  else
    sum.searches, sum.transforms = sum.searches or deed == "search", sum.transforms or deed == "transform"
    sum.extras = sum.extras + share * (PER_COUNT[deed] and PER_COUNT[deed] * gist.count or EXTRAS[deed] or 0)
  end
end

---Those of every card's effects, worked out once.
---@type table<Effect, Traits>
local of_cards = {}

---@param effect Effect
---@return Traits
function traits.of(effect)
  local sum = of_cards[effect]
  if sum then return sum end
  sum = { blows = 0, steps = 0, summons = 0, searches = false, transforms = false, extras = 0, is_opaque = false }
  add(sum, effect, 1)
  return sum
end

---What a card does for a role.
---@param card Card
---@param half string
---@return Effect?
function traits.effect(card, half) return card.gets or card[half == "hunter" and half or "beast"] or nil end

local TRAP = 5

---What a card is worth in the hand, before its moment has come.
---@param card Card
---@param half string
---@return number
function traits.promise(card, half)
  local effect = traits.effect(card, half)
  if not effect then return 0 end
  if card.colour == "trap" then return TRAP - card.cost end
  local it = traits.of(effect)
  return it.blows * (half == "beast" and 11 or 7)
    + it.steps * 1.8
    + it.summons * 4.5
    + (it.searches and 2 or 0)
    + (it.transforms and 1.5 or 0)
    + it.extras
    - card.cost * 1.5
end

function traits.finish()
  for _, name in ipairs(things.names "card") do
    local printed = assert(things.defaults("card", name))
    for _, part in ipairs { "gets", "hunter", "beast" } do
      if printed[part] then of_cards[printed[part]] = traits.of(printed[part]) end
    end
  end
end

return traits
