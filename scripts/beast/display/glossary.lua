-- What the command `card` prints for each card, character, summon and upgrade.

local data = require "beast.data"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"
local wording = require "beast.rules.wording"

local glossary = {}

---The guide explains these.
local BOXED_HABITATS = #data.HABITATS

---@param name string
---@return Line[]
function glossary.card_lines(name)
  local printed = assert(things.defaults("card", name))
  local colour = wording.COLOURS[printed.colour]
  local copies = printed.copies > 1 and (", %d copies"):format(printed.copies) or ""
  local lines = { { lead = text.capital(printed.colour), text = printed.deck .. " card" .. copies, colour = colour } }
  if printed.gets then return lists.with(lines, { text = text.capital(wording.effect(printed, "gets")) }) end
  table.insert(lines, { lead = "Hunter:", text = wording.effect(printed, "hunter") })
  table.insert(lines, { lead = "Beast:", text = wording.effect(printed, "beast") })
  return lines
end

---@param kind string
---@return Line[]
function glossary.summon_lines(kind)
  local printed = assert(things.defaults("piece", kind))
  local health = printed.printed_health ~= data.pieces.summon.health and ("(health %d) "):format(printed.printed_health)
  return { { lead = text.capital(kind) .. ":", text = (health or "") .. printed.activation.text } }
end

---@param name string
---@param printed PrintedCharacter
---@return Line[]
function glossary.character_lines(name, printed)
  local kind = assert(things.defaults("piece", name))
  local facts = { ("A %s with health %d"):format(kind.beast and "Beast" or "hunter", kind.printed_health) }
  facts[#facts + 1] = printed.habitat and "the habitat " .. printed.habitat
  for _, brood in ipairs(printed.broods) do
    table.insert(facts, text.count(brood.count, brood.kind, brood.plural))
  end
  local lines = lists.extend({ { text = text.list(facts) .. "." } }, display.plain_lines(printed.traits))
  lines[#lines + 1] = printed.starts_with and { lead = "At the start:", text = printed.starts_with.text }
  for _, ability in ipairs(printed.abilities) do
    local it = assert(things.defaults("card", ability))
    table.insert(lines, {
      lead = wording.title(ability, it) .. ":",
      text = wording.effect(it, "gets"),
      colour = wording.COLOURS[it.colour],
    })
  end
  for _, brood in ipairs(printed.broods) do
    lists.extend(lines, glossary.summon_lines(brood.kind))
  end
  for _, it in ipairs(upgrades.of[name]) do
    table.insert(lines, { lead = ("%s (%d):"):format(it.name, it.cost), text = it.text })
  end
  return lines
end

---@param printed table
---@return Line[]
function glossary.piece_lines(printed)
  if not printed.being then return { { text = "A token." } } end
  local group = printed.animal and "An animal. " or printed.settler and "A settler. " or ""
  local bounty = printed.printed_bounty
  local worth = bounty > 0 and (" A Beast that kills it gains %s."):format(text.some(bounty, "grudge")) or ""
  return { { text = ("%sHealth %d.%s"):format(group, printed.printed_health, worth) } }
end

function glossary.finish()
  for _, name in ipairs(things.names "piece") do
    local printed = assert(things.defaults("piece", name))
    if not printed.figure and not printed.activation and not printed.trail then
      display.describe(text.capital(name), function() return glossary.piece_lines(printed) end)
    end
  end
  for nth = BOXED_HABITATS + 1, #data.HABITATS do
    display.describe(text.capital(data.HABITATS[nth]), function() return { { text = "A habitat." } } end)
  end
  for _, name in ipairs(things.names "card") do
    display.describe(name, function() return glossary.card_lines(name) end)
  end
  for _, role in ipairs { "beast", "hunter" } do
    for _, name in ipairs(lists.keys(data.characters[role])) do
      local printed = data.characters[role][name]
      display.describe(name, function() return glossary.character_lines(name, printed) end)
      for _, brood in ipairs(printed.broods) do
        display.describe(text.capital(brood.kind), function() return glossary.summon_lines(brood.kind) end)
      end
      for _, it in ipairs(upgrades.of[name]) do
        local lead = ("%s's upgrade, for %s:"):format(name, text.count(it.cost, "grudge"))
        display.describe(it.name, function() return { { lead = lead, text = it.text } } end)
      end
    end
  end
end

return glossary
