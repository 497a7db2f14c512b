-- The numbers of `weights.toml`, for each role.

local tables = require "stdlib.tables"

local weights = {}

local PAIRS = { each = { list = "number" } }
local ROLE = { fields = { cards = PAIRS, upgrades = { each = "number" } } }

local tuned = tables.read(
  "scripts/beast/bot/weights.toml",
  { fields = { factors = PAIRS, bonuses = PAIRS, beast = ROLE, hunter = ROLE } }
)

local FURTHEST = 30
local UPGRADE_PER_GRUDGE = 2.6

---An upgrade that is worth so much is saved up for.
weights.GREAT_UPGRADE = 30

---@class Weights
---@field discounts number[] The share of its worth that a target keeps at each distance, from 0 steps.
---@field threats number[] The same for an enemy's threat.
---@field cards table<string, number[]>
---@field [string] number

---@param nth integer
---@param role string
---@return Weights
local function column(nth, role)
  local own = { discounts = { [0] = 1 }, cards = tuned[role].cards }
  for _, section in ipairs { tuned.factors, tuned.bonuses } do
    for name, pair in pairs(section) do
      own[name] = pair[nth]
    end
  end
  for steps = 1, FURTHEST do
    own.discounts[steps] = 0.5 ^ (steps / own.halving_steps)
  end
  own.threats = { [0] = 1, own.threat_1, own.threat_2, own.threat_3, own.threat_4 }
  return own
end

local BEAST, HUNTER = column(1, "beast"), column(2, "hunter")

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
