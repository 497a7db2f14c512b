-- What things are worth to a bot, where a win is 100. What a contract's goals add is found by the study.

local worths = {}

---The share of its worth that a target keeps at each distance, in steps.
worths.DISCOUNT = { [0] = 1 }
for steps = 1, 30 do
  worths.DISCOUNT[steps] = worths.DISCOUNT[steps - 1] * 0.76
end

---The chance that an enemy so many steps away lands an attack in its next turn, if it knows where to go.
worths.THREAT = { [0] = 1, 0.7, 0.45, 0.15, 0.05 }

worths.GRUDGE = { saving = 5, plain = 2.2, last_day = 0.7 }
worths.POWER = { plain = 11, last_day = 5 }
worths.CARD = 3
worths.SUMMON = 6
worths.WATCHTOWER = 2

---A figure that is killed loses its cards and the rest of its day.
worths.FIGURE = 16

worths.REWARD = 12

---The worth of one point in the first criterion of a final ranking.
worths.POINT = { plain = 9, last_day = 16 }

---An upgrade that is not listed is worth this for each grudge of its printed cost.
worths.UPGRADE_PER_GRUDGE = 2.6

---The upgrades that double a Beast's damage, which it saves up for.
worths.GREAT_UPGRADES = { "Withering Maw", "Accursed Wrath", "Enraged", "Infernal Tusks", "Soul Harvest", "Leviathan" }

---@type table<string, number>
worths.UPGRADES = {
  ["Ancient Calling"] = 12,
  ["Ballista"] = 16,
  ["Bloodlust"] = 16,
  ["Chief's Command"] = 1,
  ["Crepuscular"] = 6,
  ["Culling"] = 2,
  ["Death's Lament"] = 11,
  ["Defender"] = 6,
  ["Drowner"] = 5,
  ["Exceptional Tracker"] = 7,
  ["Fear the Night"] = 5,
  ["Great Howl"] = 12,
  ["Heroic Speech"] = 9,
  ["Killing Spree"] = 16,
  ["Mendr's Fury"] = 12,
  ["Natural Instinct"] = 3,
  ["Rampageous"] = 14,
  ["Resonance"] = 10,
  ["Seeker"] = 8,
  ["Sinister Act"] = 1,
  ["Torrential"] = 7,
  ["Trap Launcher"] = 3,
  ["Unending Hunger"] = 15,
  ["Vanish"] = 8,
  ["Wrath of Eirtir"] = 10,
}
for _, name in ipairs(worths.GREAT_UPGRADES) do
  worths.UPGRADES[name] = 48
end

return worths
