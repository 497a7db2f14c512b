-- The panels beside the map. They are read as the viewing seat, so they cannot show what it may not see.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local display = require "stdlib.display"
local drafting = require "beast.rules.drafting"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local traps = require "beast.rules.traps"
local upgrades = require "beast.rules.upgrades"
local wording = require "beast.rules.wording"

local panels = {}

---@param cards Card[]
---@return string
local function names_of(cards) return text.tally(lists.map(cards, tostring)) end

---@param cards Card[]
---@param half string
---@return Line[]
local function card_lines(cards, half)
  -- Figures that share a hand each have their own copy of an ability, and one line does for all.
  local firsts = lists.filter(cards, function(card)
    return lists.find(cards, function(other) return other.name == card.name end) == card
  end)
  return lists.map(firsts, function(card)
    local copies = lists.filter(cards, function(other) return other.name == card.name end)
    local title = wording.title(names_of(copies), card)
    return {
      lead = title .. ":",
      brief = title,
      text = wording.effect(card, half),
      colour = wording.COLOURS[card.colour],
    }
  end)
end

---@param it Piece
---@return Line
local function figure_line(it)
  local lead = it.name .. (it == game.active and " ◀" or "")
  if it.dead then return { lead = lead, text = "dead", colour = "grey" } end
  local parts = {
    ("♥%d/%d"):format(health_left.of(it), questions.answer(health, { of = it })),
    text.count(figures.grudges(it), "grudge"),
    ("hand %d (%d action)"):format(it.hand.size, core.count(it.hand, "action")),
  }
  if it.powers > 0 then table.insert(parts, text.count(it.powers, "power")) end
  return { lead = lead, text = table.concat(parts, ", "), colour = it.colour }
end

---A hidden piece's steps, as far as the viewer knows them.
---@param it Piece
---@return Line
function panels.path_line(it)
  local exits, path = core.walk(it)
  local steps = {}
  for nth = 1, core.hidden_steps(it) do
    local shown = (it.turned_up or {})[tostring(nth)]
    steps[nth] = exits and ("%s %d"):format(exits[nth]:sub(1, 1):upper(), path[nth].number) or shown or "?"
    if exits and exits[nth] == "stay" then steps[nth] = "stay" end
  end
  local words = ("last seen on %d, %s since: "):format(it.last_seen.number, text.count(#steps, "step"))
  return { lead = " ", text = words .. table.concat(steps, exits and ", " or " ") }
end

display.panel("Players", function()
  local lines = {}
  for _, it in ipairs(figures.all()) do
    table.insert(lines, figure_line(it))
    if it.hidden then table.insert(lines, panels.path_line(it)) end
    if it.upgrades[1] then table.insert(lines, { lead = " ", text = table.concat(it.upgrades, ", ") }) end
  end
  local hurt = lists.filter(core.pieces "being", function(it) return it.wounds > 0 and not core.is(it, "figure") end)
  local wounded = lists.map(
    hurt,
    function(it) return ("%s on %d ♥%d"):format(it.name, it.at.number, health_left.of(it)) end
  )
  if wounded[1] then table.insert(lines, { lead = "Wounded:", text = table.concat(wounded, ", ") }) end
  return lines
end)

---The figure whose cards are spelled out: the active one if it is the viewer's, or else the viewer's first.
---@return Piece?
local function own_figure()
  local viewer = core.viewer()
  local function is_own(it) return not viewer or it.seat == viewer end
  return game.active and is_own(game.active) and game.active or lists.find(game.order, is_own)
end

display.panel("Hand", function()
  local me = own_figure()
  if not me then return {} end
  local half = questions.answer(card_half, { by = me })
  local lines = card_lines(lists.extend(drafting.picks(me.seat), core.cards(me.hand)), half)
  if me.spent.size > 0 then
    table.insert(lines, { lead = "Spent", text = names_of(core.cards(me.spent)), colour = "grey" })
  end
  for _, other in ipairs(game.order) do
    if other.hand ~= me.hand and core.can_see(other.hand) then
      table.insert(lines, { lead = other.name .. " holds", text = names_of(core.cards(other.hand)) })
    end
  end
  return lines
end, "wide")

display.panel("Goals", function()
  local lead = night.final.words and "· Last night:" or ("· Night %d:"):format(night.final.day)
  return lists.with(display.goals(game.phase == "setup"), { lead = lead, text = night.outcome() })
end)

-- On the map, all trails look alike.
display.panel("Trails", function()
  local lines, beasts = {}, core.all_pieces "beast"
  for _, owner in ipairs(beasts[2] and beasts or {}) do
    local numbers = lists.map(trail:of(owner):all(), function(token) return token.at.number end)
    table.sort(numbers)
    if numbers[1] then table.insert(lines, { lead = owner.name .. ":", text = table.concat(numbers, ", ") }) end
  end
  return lines
end)

display.panel("Traps", function()
  return lists.map(game.traps, function(trap)
    local card = traps.card(trap)
    return {
      lead = trap.zone .. ":",
      text = card and ("%s on %s"):format(card.name, trap.lies_on.value or "some habitat") or "a trap",
    }
  end)
end)

display.panel("Market", function()
  if not core.pile "item market" then return {} end
  return {
    { lead = "Items:", text = names_of(core.cards(piles.market "item")) },
    { lead = "Talents:", text = names_of(core.cards(piles.market "talent")) },
  }
end)

display.panel("Zones", function()
  return { { text = table.concat(lists.map(board.zones, function(it) return it.name .. " " .. it.lies end), ", ") } }
end)

display.panel("Discards", function()
  local discarded = core.pile "action discards" and core.cards(piles.discards "action") or {}
  return discarded[1] and { { text = names_of(discarded) } } or {}
end)

display.panel("Upgrades", function()
  local me = own_figure()
  return lists.map(me and upgrades.of[me.kind] or {}, function(it)
    local is_owned = table.find(assert(me).upgrades, it.name)
    return {
      lead = ("%s (%s):"):format(it.name, is_owned and "yours" or it.cost),
      text = it.text,
      colour = is_owned and "green" or nil,
    }
  end)
end, "asked_for")

return panels
