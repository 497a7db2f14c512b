-- What a card or an effect can do, wherever it is played. It is read from the effects' gists, so a card that a
-- contract writes or changes is understood too.

local actions = require "stdlib.actions"
local things = require "stdlib.things"
local weights = require "beast.bot.weights"

local traits = {}

---@class Traits
---@field attacks number How many attacks it makes.
---@field steps number
---@field summons number
---@field grudges number
---@field powers number
---@field searches boolean
---@field transforms boolean
---@field pulls boolean
---@field extras number The worth of what else it does.
---@field is_opaque boolean A part of it has no gist, so it can be scored only by trying it on a sample.

local EXTRAS = {
  act = 3,
  disarm = 0.5,
  heal = 1.5,
  hurt = 1.5,
  jump = 2.5,
  lead = 1.2,
  prevent = 7,
  pull = 2,
  raid = 5,
  recover = 5,
  regroup = 2.5,
  suffer = -2,
  tower = 2,
  upgrade = 1,
  ["free trap"] = 1,
  ["turn up"] = 2,
}
local PER_COUNT = { cards = 3, grudges = 2.2, powers = 11 }
local UNKNOWN = 3

---@alias Gisted { gist: Gist? }

---@param sum Traits
---@param effect Gisted
---@param share number How much of it counts.
local function add(sum, effect, share)
  local gist = effect.gist
  local deed = gist and gist.deed
  if not gist then
    sum.is_opaque, sum.extras = true, sum.extras + UNKNOWN * share
  elseif gist.parts then
    for nth, part in ipairs(gist.parts) do
      add(sum, part, deed == "one of" and nth > 1 and share / 3 or share)
    end
  elseif deed == "attack" then
    sum.attacks = sum.attacks + (gist.which and share / 4 or share)
  elseif deed == "move" then
    sum.steps = sum.steps + share * (gist.gait.onward and 1.3 or gist.gait.steps)
  elseif deed == "summon" then
    sum.summons = sum.summons + share * gist.count
  else
    sum.searches, sum.transforms =
      sum.searches or deed == "search", sum.transforms or deed == "transform" or deed == "burst"
    sum.pulls = sum.pulls or deed == "pull"
    if deed == "grudges" or deed == "powers" then sum[deed] = sum[deed] + share * gist.count end
    sum.extras = sum.extras + share * (PER_COUNT[deed] and PER_COUNT[deed] * gist.count or EXTRAS[deed] or 0)
  end
end

---The traits of the effects of all cards and actions, and of their parts, worked out once.
---@type table<Gisted, Traits>
local known = {}

---@param effect Gisted
---@return Traits
function traits.of(effect)
  local sum = known[effect]
  if sum then return sum end
  sum = {
    attacks = 0,
    steps = 0,
    summons = 0,
    grudges = 0,
    powers = 0,
    searches = false,
    transforms = false,
    pulls = false,
    extras = 0,
    is_opaque = false,
  }
  add(sum, effect, 1)
  return sum
end

---A card as one role sees it.
---@class Face
---@field effect Effect?
---@field traits Traits
---@field colour string
---@field habitat string?
---@field cost integer
---@field is_an_action boolean
---@field lasts boolean It stays in the hand overnight.
---@field hand_worth number What it is worth in the hand, whatever the position.
---@field drafting number What speaks for it in the draft, beyond the estimates.
---@field taking number The same, where it can be taken from a market or a pile.
---@field playing number The same, for playing it.

local TRAP = 5

---@param name string
---@param half string
---@return Face
local function face_of(name, half)
  local printed = assert(things.defaults("card", name))
  local effect, cost = printed.gets or printed[half] or nil, printed.cost or 0
  local it = traits.of(effect or { gist = { deed = "nothing" } })
  local own = weights.of(half)
  local hand_worth = it.attacks * own.held_attack
    + it.steps * (printed.colour == "red" and own.held_red_step or own.held_blue_step)
    + it.summons * own.held_summon
    + (it.searches and own.held_search or 0)
    + (it.transforms and own.held_transform or 0)
    + it.extras * own.held_extras
  local is_an_action, lasts = printed.deck == "action", printed.deck == "item" or printed.deck == "talent"
  local playing = (it.attacks >= 1 and own.attacking_card or it.steps >= 1 and own.moving_card or own.other_card)
    + (lasts and own.lasting_card or 0)
  return {
    effect = effect,
    traits = it,
    colour = printed.colour,
    habitat = printed.habitat or nil,
    cost = cost,
    is_an_action = is_an_action,
    lasts = lasts,
    drafting = own.drafted[name] or 0,
    taking = own.taken[name] or 0,
    playing = (own.played[name] or 0) + ((printed.colour == "red" or printed.colour == "blue") and playing or 0),
    hand_worth = (printed.colour == "trap" and TRAP or hand_worth) - cost * own.held_cost,
  }
end

---By role, and then by the card's name.
---@type table<string, table<string, Face>>
local faces = { beast = {}, hunter = {} }

---@param card Card
---@param half string
---@return Face
function traits.face(card, half) return (faces[half] or faces.beast)[card.name] end

---@alias CardBonus { attacks: number, transforms: number, summons: number, grudges: number, powers: number }

---@type CardBonus
traits.NO_BONUS = { attacks = 0, transforms = 0, summons = 0, grudges = 0, powers = 0 }

---What a card is worth in the hand, with what a team's goals add.
---@param face Face
---@param team_study TeamStudy
---@return number
function traits.hand_worth(face, team_study)
  local it, card_bonus = face.traits, team_study.card_bonus
  return face.hand_worth
    + it.attacks * card_bonus.attacks
    + it.summons * card_bonus.summons
    + (it.grudges - face.cost) * card_bonus.grudges
    + it.powers * card_bonus.powers
    + (it.transforms and card_bonus.transforms or 0)
end

---@param effect Gisted
local function remember(effect)
  known[effect] = traits.of(effect)
  for _, part in ipairs(effect.gist and effect.gist.parts or {}) do
    remember(part)
  end
end

function traits.finish()
  for _, it in ipairs(actions.all) do
    remember(it.gets)
  end
  for _, name in ipairs(things.names "card") do
    for half, by_name in pairs(faces) do
      local face = face_of(name, half)
      by_name[name] = face
      if face.effect then remember(face.effect) end
    end
  end
end

return traits
