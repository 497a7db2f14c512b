-- The contract's card as it is printed: its goals and rewards as a table, and its own cards and characters.

local card = require "stdlib.engine.card"
local contracts = require "stdlib.contracts"
local display = require "stdlib.display"
local endings = require "stdlib.endings"
local lists = require "stdlib.lists"
local options = require "stdlib.language.options"
local things = require "stdlib.things"

---A reward in the table of a printed card.
---@class PrintedReward
---@field side string? The column that it stands in, as the endings name it. Without such a column, it spans them all.
---@field who string
---@field needs Condition?
---@field gets Effect[]

---A row of the table of a printed card. It takes the place of the section that has its title.
---@class PrintedRound
---@field title string
---@field icon string?
---@field text string?
---@field rewards PrintedReward[]

---What a game adds to a printed card.
---@class Printing
---@field rounds PrintedRound[]?
---@field starts Line[]? Where the figures start. A line is printed only if it is the same however the setup goes.
---@field cards string[]? The game's own cards that the contract has changed.

---@alias Phrase { text: string, icon: string?, joiner: string? }

---The icon of the first word that has one, be it in the singular or the plural.
---@param words string
---@return string?
local function icon_in(words)
  for word in words:gmatch "%a+" do
    for _, name in ipairs { word, word:lower(), (word:lower():gsub("s$", "")), word:lower() .. "s" } do
      local look = display.looks[name]
      if look and look.icon then return look.icon end
    end
  end
  return nil
end

---@param condition Condition
---@return Phrase[]
local function phrases_of_condition(condition)
  local parts = condition.conjunction and condition.parts or { condition }
  local phrases = lists.map(parts, function(part) return { text = part.text, icon = icon_in(part.text) } end)
  for nth = 1, #phrases - 1 do
    phrases[nth].joiner = condition.conjunction
  end
  return phrases
end

---@param effect Effect
---@return Phrase[]
local function phrases_of_effect(effect)
  local gist, phrases = effect.gist or { deed = "" }, {}
  local parts = gist.deed == "in order" and gist.parts or {}
  -- An effect that has been given other words is printed in those.
  if effect.text:gsub(", then ", ", ") ~= table.concat(lists.map(parts, tostring), ", "):gsub(", then ", ", ") then
    local look = display.looks[gist.deed]
    return { { text = effect.text, icon = look and look.icon or icon_in(effect.text) } }
  end
  for _, part in ipairs(parts) do
    if phrases[1] and effect.text:find(", then " .. part.text, 1, true) then phrases[#phrases].joiner = "then" end
    lists.extend(phrases, phrases_of_effect(part))
  end
  return phrases
end

---@param round PrintedRound
---@return table
local function worded(round)
  local rewards = lists.map(round.rewards, function(it)
    local gets = {}
    for _, effect in ipairs(it.gets) do
      lists.extend(gets, phrases_of_effect(effect))
    end
    return { side = it.side, who = it.who, needs = it.needs and phrases_of_condition(it.needs) or {}, gets = gets }
  end)
  return { title = round.title, icon = round.icon, text = round.text, rewards = rewards }
end

---The columns of the table: each side that has an ending or a reward.
---@param in_force Ending[]
---@param rounds PrintedRound[]
---@return table[]
local function sides_of(in_force, rounds)
  local sides = {}
  local function side_called(name)
    local side = lists.find(sides, function(it) return it.name == name end)
    if not side then table.insert(sides, { name = name, icon = icon_in(name), wins = {} }) end
    return side or sides[#sides]
  end
  for _, ending in ipairs(in_force) do
    local wins = side_called(ending.side).wins
    if wins[1] then wins[#wins].joiner = "or" end
    table.insert(wins, { text = card.words_of(ending) })
  end
  local rewards = {}
  for _, round in ipairs(rounds) do
    lists.extend(rewards, round.rewards)
  end
  local function has_an_ending(reward)
    return lists.find(in_force, function(it) return it.side == reward.side end)
  end
  -- Where the endings know none of the rewards' sides, the players are divided in another way.
  for _, reward in ipairs(lists.find(rewards, has_an_ending) and rewards or {}) do
    if reward.side then side_called(reward.side) end
  end
  return sides
end

---@param changed string[]
---@return table[]
local function own_cards(changed)
  local function is_own(name) return not contracts.loaded.cards_of_the_game[name] or table.find(changed, name) end
  return lists.map(lists.filter(things.names "card", is_own), function(name)
    local copies = assert(things.defaults("card", name)).copies
    return { name = name, copies = type(copies) == "number" and copies or 1, flavour = display.flavour_of(name) }
  end)
end

---It runs at the end of the setup, as an onlooker.
---@return table
return function()
  local sections, common = card.laid_out()
  local printing = contracts.loaded.ruleset.print and contracts.loaded.ruleset.print() or {}
  local rounds, in_force = printing.rounds or {}, endings.in_force()
  -- A game may have put words of its own there, which the table would lose.
  local are_endings_plain = table.find(sections, common.endings) and #common.endings.lines == #in_force
  common.options.lines = options.own_lines()
  local function is_kept(section)
    local is_a_round = lists.find(rounds, function(it) return it.title == section.title end)
    return section.lines[1] and not is_a_round and not (section == common.endings and are_endings_plain)
  end
  local function mat(part)
    local look = display.looks[part.title] or display.looks[part.title:lower()] or {}
    return { title = part.title, icon = look.icon, lines = part.lines(), flavour = display.flavour_of(part.title) }
  end
  return {
    number = assert(contracts.loaded.header).number,
    story = contracts.story,
    starts = printing.starts or {},
    sections = lists.filter(sections, is_kept),
    sides = sides_of(are_endings_plain and in_force or {}, rounds),
    rounds = lists.map(rounds, worded),
    mats = lists.map(contracts.parts, mat),
    cards = own_cards(printing.cards or {}),
  }
end
