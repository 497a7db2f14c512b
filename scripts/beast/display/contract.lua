-- A contract's card, worded from what is enforced.

local actions = require "stdlib.actions"
local cards = require "beast.rules.cards"
local characters = require "beast.rules.characters"
local contracts = require "stdlib.contracts"
local drafting = require "beast.rules.drafting"
local glossary = require "beast.display.glossary"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local locations = require "beast.rules.locations"
local night = require "beast.rules.night"
local peering = require "stdlib.peering"
local pieces = require "beast.words.pieces"
local preparing = require "beast.rules.preparing"
local rewards = require "beast.rules.rewards"
local starting_hands = require "beast.rules.starting_hands"
local summon_kinds = require "beast.rules.summon_kinds"
local text = require "stdlib.text"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"
local wording = require "beast.rules.wording"

local contract_card = {}

---What the base game had written before the contract began.
local base = { drafts = 0, characters = 0, summons = 0, upgrades = {}, is_card = {} }

function contract_card.note_base()
  cards.of_the_box, base.drafts = #cards.written, #drafting.plans
  base.characters, base.summons = #characters.written, #summon_kinds.changes
  for _, name in ipairs(things.names "card") do
    base.is_card[name] = true
  end
  for name, it in pairs(upgrades.by_name) do
    base.upgrades[name] = table.clone(it)
  end
end

---The abilities and upgrades that the card shows with their character.
---@type table<string, true>
local is_on_a_mat = {}

---Puts each character that the contract has written or changed on its card.
function contract_card.finish()
  local names = table.move(characters.written, base.characters + 1, #characters.written, 1, {})
  for _, name in ipairs(names) do
    local printed = assert(characters.printed(name))
    contracts.add_part(name, function() return glossary.character_lines(name, printed) end)
    for _, part in ipairs(lists.extend(lists.keys(printed.upgrades), printed.abilities)) do
      is_on_a_mat[part] = true
    end
  end
  for _, it in ipairs(table.move(summon_kinds.changes, base.summons + 1, #summon_kinds.changes, 1, {})) do
    local lead = { text = ("A summon of %s, who has up to %d."):format(it.owner, it.brood.count) }
    local function lines() return lists.extend({ lead }, glossary.summon_lines(it.brood.kind)) end
    if not table.find(names, it.owner) then contracts.add_part(text.capital(it.brood.kind), lines) end
  end
end

---@return Line[]
function contract_card.setup_lines()
  local lines, goods = {}, preparing.goods
  for _, role in ipairs { "beast", "hunter" } do
    local names = lineup.allowed(role)
    if names then table.insert(lines, { lead = text.capital(role) .. ":", text = text.list(names, "or") }) end
  end
  lists.extend(lines, locations.lines)
  if goods.board then table.insert(lines, { lead = "First:", text = goods.board.text }) end
  for _, recipient in ipairs(rewards.named_in(goods)) do
    table.insert(lines, { lead = recipient.title .. ":", text = goods[recipient.key].text })
  end
  return lists.extend(lines, starting_hands.lines())
end

---The contract's drafts, pieces, actions, cards and upgrades.
---@return Line[]
local function change_lines()
  local lines = {}
  for _, it in ipairs(drafting.plans_in_force(base.drafts)) do
    local aside = it.aside and (", with %d more for each Beast"):format(it.aside) or ""
    local lead = it.players and ("Draft for %s:"):format(text.count(it.players, "player")) or "Draft:"
    table.insert(lines, { lead = lead, text = ("deal %d, keep %d at a time%s"):format(it.deal, it.pick or 1, aside) })
  end
  for _, name in ipairs(pieces.written) do
    local line = glossary.piece_lines(assert(things.defaults("piece", name)))[1]
    table.insert(lines, { lead = text.capital(name) .. ":", text = line.text })
  end
  lists.extend(lines, actions.own_lines())
  local written = table.move(cards.written, cards.of_the_box + 1, #cards.written, 1, {})
  for _, name in ipairs(lists.filter(written, function(it) return not is_on_a_mat[it] end)) do
    local printed = assert(things.defaults("card", name))
    local words = printed.gets and wording.effect(printed, "gets")
      or ("hunter: %s; Beast: %s"):format(wording.effect(printed, "hunter"), wording.effect(printed, "beast"))
    local copies = printed.copies and printed.copies > 1 and (", %d copies"):format(printed.copies) or ""
    local deck = base.is_card[name] and "" or (", a new %s card%s"):format(printed.deck, copies)
    table.insert(lines, { lead = wording.title(name, printed) .. deck .. ":", text = words })
  end
  for _, name in ipairs(lists.keys(upgrades.by_name)) do
    local it, was = upgrades.by_name[name], base.upgrades[name] or {}
    local cost = it.cost ~= was.cost and " for " .. text.count(it.cost, "grudge") or ""
    if (it.text ~= was.text or cost ~= "") and not is_on_a_mat[name] then
      table.insert(lines, { lead = ("%s, an upgrade%s:"):format(name, cost), text = it.text })
    end
  end
  return lines
end

---Who can earn something on a night, under this game's options.
---@param number integer
---@return Recipient[]
function contract_card.recipients_on(number)
  local row = night.rows[number] or {}
  return lists.filter(rewards.named_in(row), function(recipient)
    local needs = row[recipient.key].needs
    return not peering.is_ruled_out(needs and needs.holds)
  end)
end

---What one night brings.
---@param number integer
---@param title string
---@return Section
function contract_card.night_section(number, title)
  local lines = lists.map(contract_card.recipients_on(number), function(recipient)
    local it = night.rows[number][recipient.key]
    return { lead = ("%s%s:"):format(recipient.title, it.needs and ", for " .. it.needs.text or ""), text = it.text }
  end)
  return { title = title, lines = lines }
end

---The nights that may have rewards.
---@return { number: integer, title: string }[]
function contract_card.nights()
  local nights = {}
  for number = 1, math.min(night.final.day - 1, night.last_with_rewards()) do
    table.insert(nights, { number = number, title = "Night " .. number })
  end
  local others = night.last_with_rewards() > 0 and "Each other night" or "Each night"
  return lists.with(nights, { number = night.OTHERS, title = others })
end

---@return Section
function contract_card.last_night()
  local title = night.final.words and "The last night" or ("Night %d, the last"):format(night.final.day)
  return { title = title, lines = { { text = text.capital(night.outcome()) } } }
end

---@param common table<string, Section>
---@return Section[]
function contract_card.lay_out(common)
  lists.extend(common.rules.lines, change_lines())
  local sections = { { title = "Setup", lines = contract_card.setup_lines() }, common.endings, common.rules }
  for _, it in ipairs(contract_card.nights()) do
    table.insert(sections, contract_card.night_section(it.number, it.title))
  end
  return lists.extend(sections, { contract_card.last_night(), common.rulings, common.options, common.stand_ins })
end

return contract_card
