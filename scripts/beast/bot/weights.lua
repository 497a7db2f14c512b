-- The numbers of `weights.toml`, for each role.

local tables = require "stdlib.tables"

local weights = {}

local PAIRS = { each = { list = "number" } }
local ROLE = { fields = { upgrades = { each = "number" } } }

local tuned = tables.read("scripts/beast/bot/weights.toml", {
  fields = {
    factors = PAIRS,
    bonuses = PAIRS,
    standing = PAIRS,
    drafted = PAIRS,
    taken = PAIRS,
    played = PAIRS,
    beast = ROLE,
    hunter = ROLE,
  },
})

local FURTHEST = 30
local UPGRADE_PER_GRUDGE = 2.6

---An upgrade that is worth so much is saved up for.
weights.GREAT_UPGRADE = 30

---@class Weights
---@field discounts number[] The share of its worth that a target keeps at each distance, from 0 steps.
---@field threats number[] The same for an enemy's threat.
---@field shyness number[] How likely a hidden enemy is to stop so far from a hunter.
---@field standing table<string, number>
---@field drafted table<string, number> By the card's name, as are the next two.
---@field taken table<string, number>
---@field played table<string, number>
---@field [string] number

---@param section table<string, number[]>
---@param nth integer
---@param to table
---@return any to
local function copy_column(section, nth, to)
  for name, pair in pairs(section) do
    to[name] = pair[nth]
  end
  return to
end

---@param nth integer
---@return Weights
local function column(nth)
  local own = { discounts = { [0] = 1 } }
  copy_column(tuned.factors, nth, own)
  copy_column(tuned.bonuses, nth, own)
  for _, section in ipairs { "standing", "drafted", "taken", "played" } do
    own[section] = copy_column(tuned[section], nth, {})
  end
  for steps = 1, FURTHEST do
    own.discounts[steps] = 0.5 ^ (steps / own.halving_steps)
  end
  own.shyness = { [0] = own.on_a_hunter, own.beside_a_hunter, own.near_a_hunter }
  own.threats = { [0] = 1, own.threat_1, own.threat_2, own.threat_3, own.threat_4 }
  return own
end

local BEAST, HUNTER = column(1), column(2)

---@param role (string|false)?
---@return Weights
function weights.of(role) return role == "hunter" and HUNTER or BEAST end

---@param name string
---@param cost integer?
---@return number
function weights.upgrade(name, cost)
  return tuned.beast.upgrades[name] or tuned.hunter.upgrades[name] or math.max(1, (cost or 2) * UPGRADE_PER_GRUDGE)
end

return weights
