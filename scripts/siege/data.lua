-- The tables of numbers, read and checked.

local tables = require "stdlib.tables"

local data = {}

data.AILMENTS = { "stun", "paralysis", "poison", "sleep", "blastblight" }
data.ARCS = { "front", "left", "right", "back" }

---@param names string[]
---@return Shape
local function counts(names)
  local fields = {}
  for _, name in ipairs(names) do
    fields[name] = "count"
  end
  return { fields = fields }
end

local HUNTER = counts { "health", "armour", "resistance", "hand", "stamina_slots" }
HUNTER.fields.threats = { list = "count" }

data.hunters = tables.read("scripts/siege/data/hunters.toml", {
  fields = {
    hunter = HUNTER,
    party = counts { "potions", "most_potions", "faints" },
    ailments = counts { "poison_damage", "paralysed_hand", "hunter_blast", "monster_blast", "stunned_dodge" },
    terrain = counts { "bush_threat", "pond_cards" },
    attacks = { each = counts { "copies", "agility", "range", "draws", "breaks", "combo" } },
    weapons = { each = { list = "count" } },
    elemental = { fields = { cards = { list = "count" } } },
  },
})

local TIME_CARD = counts { "copies", "amount?", "harm?" }
TIME_CARD.fields["ailment?"] = { one_of = data.AILMENTS }
TIME_CARD.fields.does =
  { one_of = { "boulder", "ailment", "blast", "rest", "delay", "roar", "rampage", "misread", "shift", "nothing" } }

local NEEDS = {
  boulder = { "amount", "harm" },
  ailment = { "ailment" },
  blast = { "amount" },
  rest = { "amount" },
  delay = { "amount" },
}

local time_cards, time_file = tables.read("scripts/siege/data/time.toml", { each = TIME_CARD })
for name, card in pairs(time_cards) do
  for _, field in ipairs(NEEDS[card.does] or {}) do
    if not card[field] then tables.fail({ time_file, name }, "A card that does '%s' needs `%s`.", card.does, field) end
  end
end
data.time = time_cards

data.fortifications = tables.read("scripts/siege/data/fortifications.toml", {
  fields = {
    ballista = counts { "range", "draws" },
    cannon = counts { "range", "most_balls", "draws", "breaks" },
    dragonator = counts { "draws", "more_turns" },
    reinforcements = counts { "tokens", "arrive_within", "range", "damage" },
  },
})

local ARCS = { list = { one_of = data.ARCS } }
local BEHAVIOUR = counts { "move?", "retreat?", "range", "dodge", "damage", "turns", "cards" }
for field, shape in pairs {
  target = { one_of = { "closest", "furthest" } },
  arcs = ARCS,
  ["part?"] = "string",
  ["element?"] = "string",
  ["ailment?"] = { one_of = data.AILMENTS },
  ["tracking?"] = { one_of = { "low", "high" } },
} do
  BEHAVIOUR.fields[field] = shape
end

---@type Shape
data.MONSTER = {
  fields = {
    name = "string",
    health = "count",
    time_limit = "count",
    resistances = counts { "stun?", "paralysis?", "poison?", "sleep?", "blastblight?" },
    parts = { list = { fields = { name = "string", armour = "count", breaks_at = "count", arcs = ARCS } } },
    behaviours = { each = BEHAVIOUR },
  },
}

return data
