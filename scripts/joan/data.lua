-- The tables of numbers, read and checked.

local lists = require "stdlib.lists"
local tables = require "stdlib.tables"

local data = {}

---In the order in which Shields cancel them.
data.HITS = { "kill", "disrupt", "push" }
data.FACES = { "kill", "disrupt", "push", "shield", "blank" }
data.FATES = { "death", "rally", "delayed rally", "disrupt" }
data.TERRAINS = { "plains", "forest", "swamp", "village", "hill", "river" }

---What each keyword means.
data.KEYWORDS = {
  character = "no troop, but a Character",
  civilian = "no troop, but a Civilian",
  cavalry = "mounted",
  engine = "neither infantry nor cavalry",
  arcing = "shoots over forests and buildings",
  big = "takes more room, and knows no Terror",
  bodyguard = "may take a Kill or a Disrupt that the enemy aims at another",
  charge = "moves and then attacks, under a Charge order",
  cohesion = "three of its name add a die to the defence",
  dodge = "with a blank in its defence, it escapes to the next area",
  elusive = "suffers no Retaliation",
  feint = "may reroll an attack die",
  fireproof = "fire does not harm it",
  heal = "an action removes a Wound from an ally",
  impetuous = "must follow into an area that its attack empties",
  parry = "may reroll a defence die",
  prayer = "an action gains 1 XP or 1 Legend token",
  rally = "an action brings a troop back from the infirmary",
  reroll = "its side has another Reroll token each round",
  retaliation = "in melee, the hits on its defence dice strike back",
  slayer = "its Kills count twice on a Character",
  steadfast = "suffers no Push",
  support = "three of its name add a die to the attack",
  targeting = "its player allocates its attack's results",
  tough = "has an even chance to shrug off the Kill that would destroy it",
}

local FACE = { one_of = data.FACES }
local FACES = { list = FACE }
local DICE = { matching = "^[RBWY]*$", called = 'dice such as "RRW", from R, B, W and Y' }
local ARM = { one_of = { "infantry", "cavalry" } }

---@param fields table<string, Shape>
---@return Shape
local function any_of(fields)
  local optional = {}
  for name, shape in pairs(fields) do
    optional[name .. "?"] = shape
  end
  return { fields = optional }
end

local READINGS = any_of { kill = FACES, disrupt = FACES, push = FACES, shield = FACES, blank = FACES }

data.rules = tables.read("scripts/joan/data/rules.toml", {
  fields = {
    dice = { fields = { R = FACES, B = FACES, W = FACES, Y = FACES } },
    doom = { fields = { faces = { list = { one_of = data.FATES } } } },
    areas = {
      fields = {
        capacity = { list = "count" },
        snow = "count",
        tree = "count",
        buildings = { each = "count" },
        big_unit = "count",
      },
    },
    council = { fields = { orders = "count", orders_in_last_segment = "count", xp = "count", legend = "count" } },
    combat = {
      fields = {
        group = "count",
        group_dice = DICE,
        swamp_shields = "count",
        wall_shields = "count",
        fire_dice = DICE,
        stakes = "count",
      },
    },
    discussion = { fields = { xp = "count" } },
  },
})

data.units, data.units_file = tables.read("scripts/joan/data/units.toml", {
  each = any_of {
    attack = DICE, -- In melee.
    shot = DICE,
    range = "count", -- In hexes.
    defence = DICE,
    shields = "count", -- Those that it has without a roll.
    health = "count",
    haste = "count",
    jump = "count",
    terror = "count",
    command = "count", -- The troops next door that are activated with it.
    leads = { list = "string" }, -- The only units that it commands and rallies.
    heals_within = "count",
    keywords = { list = { one_of = lists.keys(data.KEYWORDS) } },
    attack_reads = READINGS, -- What a face counts as.
    reads_from = { one_of = data.TERRAINS }, -- Only when it attacks from there.
    reads_in_melee = "boolean",
    defence_reads = READINGS,
    against = any_of { infantry = DICE, cavalry = DICE }, -- More attack dice.
    charge_dice = DICE,
    retaliates_against = ARM,
    cancels = { one_of = data.HITS }, -- One such result, when it defends.
    level_2 = { fields = { attack = DICE, defence = DICE, health = "count" } },
    power = any_of {
      face = FACE,
      becomes = FACE,
      count = "count",
      allies = "count",
      cost = "count",
      dice = DICE,
      more_dice = DICE,
    },
  },
})

return data
