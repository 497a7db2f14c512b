-- Action cards that are handed out in place of the first draft.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local text = require "stdlib.text"
local things = require "stdlib.things"

local hands = {}

---@class StartingHandsParts
---@field when Condition? They are handed out only then. It may depend on the options and the number of players.
---@field [string] string[] Each figure's cards, under the name that `--set` has for it.

---@type { when: Condition?, cards: table<string, string[]> }[]
local plans = {}

---The first dawn has no draft, and each figure gets these action cards for all to see:
---`starting_hands { beast = { "Dash", "Charge" }, hunter1 = { "Rush" } }`. The last that holds counts.
---@param parts StartingHandsParts
function starting_hands(parts)
  checks.at_top "starting_hands"
  local cards, given = table.clone(checks.sort(parts, "table", "`starting_hands`")), {}
  cards.when = nil
  for slot, names in pairs(cards) do
    if not tostring(slot):find "^beast%d*$" and not tostring(slot):find "^hunter%d+$" then
      checks.fail("`starting_hands` takes `beast`, `hunter1`, `hunter2` and so on, not '%s'.", tostring(slot))
    end
    for _, name in ipairs(checks.sort(names, "table", ("`%s`"):format(slot))) do
      local printed = things.defaults("card", checks.sort(name, "string", "A card's name"))
      if not printed then checks.fail("There is no card '%s'.%s", name, core.hint(name, things.names "card")) end
      if assert(printed).deck ~= "action" then checks.fail("'%s' is no action card.", name) end
      given[name] = (given[name] or 0) + 1
      if given[name] > (assert(printed).copies or 1) then
        checks.fail("There are too few copies of '%s' for these hands.", name)
      end
    end
  end
  table.insert(plans, { when = parts.when and checks.sort(parts.when, "condition", "`when`"), cards = cards })
end

---@return table<string, string[]>?
local function in_force()
  for nth = #plans, 1, -1 do
    local when = plans[nth].when
    if not peering.is_ruled_out(when and when.holds) then return plans[nth].cards end
  end
  return nil
end

---@return boolean
function hands.are_due() return plans[1] ~= nil and game.round == 1 and in_force() ~= nil end

---@param deck Pile
function hands.hand_out(deck)
  local cards = assert(in_force())
  for _, slot in ipairs(lists.keys(cards)) do
    local role, number = slot:match "^(%a+)(%d*)$"
    local holder = figures.players(role)[tonumber(number) or 1]
    for _, name in ipairs(holder and cards[slot] or {}) do
      core.move_card(decks.find(name, { deck }) or checks.fail("%s is not in the deck.", name), holder.hand, true)
    end
    if holder then core.log("{1} starts with {2}.", holder, text.list(cards[slot])) end
  end
end

---What the card says of them.
---@return Line[]
function hands.lines()
  local cards = in_force() or {}
  return lists.map(lists.keys(cards), function(slot)
    local lead = ("%s, in place of the first draft:"):format(text.capital((slot:gsub("(%d+)", " %1"))))
    return { lead = lead, text = text.list(cards[slot]) }
  end)
end

return hands
