-- A scenario's card and its glossary, worded from what is enforced.

local data = require "joan.data"
local display = require "stdlib.display"
local intrigues = require "joan.rules.intrigues"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local power = require "joan.powers.power"
local round = require "joan.rules.round"
local sides = require "joan.rules.sides"
local text = require "stdlib.text"
local victory = require "joan.rules.victory"

local card = {}

local NUMBERED = {
  haste = "a move covers so many areas",
  jump = "a move covers so many areas, over anything",
  terror = "a melee attacker passes so many even tests, or rolls one die at most",
  command = "so many troops next door are activated with it",
}

---@param readings table<string, string[]>
---@return string
local function readings_in_words(readings)
  return text.list(
    lists.map(
      lists.keys(readings),
      function(face) return ("a %s counts as %s"):format(face, text.list(readings[face])) end
    )
  )
end

---@param it table
---@return string[]
local function common_powers(it)
  local words, where =
    {}, (it.reads_in_melee and " in melee" or "") .. (it.reads_from and " from " .. it.reads_from or "")
  words[#words + 1] = it.attack_reads and ("when it attacks%s, %s"):format(where, readings_in_words(it.attack_reads))
  words[#words + 1] = it.defence_reads and "when it defends, " .. readings_in_words(it.defence_reads)
  for _, arm in ipairs(lists.keys(it.against or {})) do
    table.insert(words, ("it adds %s to an attack on %s"):format(it.against[arm], arm))
  end
  words[#words + 1] = it.charge_dice and ("it adds %s to a Charge"):format(it.charge_dice)
  words[#words + 1] = it.retaliates_against and "it has Retaliation against " .. it.retaliates_against
  words[#words + 1] = it.cancels and "when it defends, it cancels a " .. it.cancels
  words[#words + 1] = it.heals_within and "it heals next door too"
  words[#words + 1] = it.leads and "it commands and rallies only " .. text.list(it.leads)
  return words
end

---@param name string
---@return Line[]
local function unit_lines(name)
  local it, numbers = data.units[name], {}
  numbers[#numbers + 1] = it.attack and "melee " .. it.attack
  numbers[#numbers + 1] = it.shot and ("shot %s at range %d"):format(it.shot, it.range or 0)
  numbers[#numbers + 1] = it.defence and "defence " .. it.defence
  numbers[#numbers + 1] = it.shields and text.count(it.shields, "Shield")
  local lines = { { text = text.capital(table.concat(lists.with(numbers, "health " .. (it.health or 1)), ", ")) } }
  for _, keyword in ipairs(it.keywords or {}) do
    table.insert(lines, { lead = text.capital(keyword) .. ":", text = data.KEYWORDS[keyword] })
  end
  for _, field in ipairs(lists.keys(NUMBERED)) do
    lines[#lines + 1] = it[field]
      and { lead = ("%s %d:"):format(text.capital(field), it[field]), text = NUMBERED[field] }
  end
  for _, sentence in ipairs(lists.extend(common_powers(it), power.texts[name] or {})) do
    table.insert(lines, { text = text.capital(sentence) .. "." })
  end
  return lines
end

function card.finish()
  for _, meanings in ipairs { data.KEYWORDS, NUMBERED } do
    for _, keyword in ipairs(lists.keys(meanings)) do
      local lines = { { lead = "A unit's keyword:", text = meanings[keyword] } }
      display.describe(text.capital(keyword), function() return lines end)
    end
  end
  for _, name in ipairs(lists.keys(sides.in_use)) do
    display.describe(name, function() return unit_lines(name) end)
  end
  for _, it in ipairs(intrigues.all) do
    display.describe(
      it.name,
      function() return { { lead = ("For %s:"):format(it.costs), text = intrigues.describe(it) } } end
    )
  end
end

---@param forces table<string, string[]>
---@return Line[]
local function force_lines(forces)
  return lists.map(
    lists.keys(forces),
    function(area) return { lead = area .. ":", text = text.tally(forces[area]) } end
  )
end

---@param declared Side
---@return Section
local function side_section(declared)
  local lines = force_lines(declared.forces)
  lines[#lines + 1] = declared.reserve[1] and { lead = "In reserve:", text = text.tally(declared.reserve) }
  lines[#lines + 1] = declared.rally[1] and { lead = "Rally point:", text = text.list(declared.rally) }
  for _, it in ipairs(lists.filter(intrigues.all, function(own) return sides.all[own.side] == declared end)) do
    local lead = ("%s%s, an Intrigue for %s:"):format(it.name, it.copies > 1 and " ×" .. it.copies or "", it.costs)
    table.insert(lines, { lead = lead, text = intrigues.describe(it) })
  end
  return { title = "The " .. declared.name, lines = lines }
end

---@param common table<string, Section>
---@return Section[]
function card.lay_out(common)
  local frame = ("%s. The %s play first. Intrigues cost %s."):format(
    text.count(round.track.last, "round"),
    sides.all[1].name,
    means.currency.words
  )
  lists.extend(common.endings.lines, victory.lines())
  return {
    { title = "The battle", lines = { { text = frame } } },
    side_section(sides.all[1]),
    side_section(sides.all[2]),
    { title = "Bystanders", lines = force_lines(sides.bystanders) },
    common.endings,
    common.rules,
    common.actions,
    common.rulings,
    common.options,
    common.stand_ins,
  }
end

return card
