-- Changes to the components: a Beast's abilities, upgrades and summons, who plays which Beast, and cards left out.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

local refitting = {}

---@class RefitParts
---@field health integer?
---@field summon_count integer? How many summons it has.
---@field abilities string[]? The only ability cards that it has.
---@field upgrades string[]? The only upgrades that it can buy. They may be another character's.
---@field summon_actions Effect[]? What each of its summons chooses from when activated. The last is its own action.
---@field summon_glyph string? One character, for its summons on the map.

local PARTS = {
  health = "number",
  summon_count = "number",
  abilities = "table",
  upgrades = "table",
  summon_actions = "table",
  summon_glyph = "string",
}

---Changes the given parts of a Beast.
---@param character string
---@param parts RefitParts
function refitting.beast(character, parts)
  checks.at_top "beast"
  checks.fields(parts, PARTS, "A refit")
  local printed = data.characters.beast[character]
    or checks.fail("There is no Beast '%s'.%s", character, core.hint(character, figures.characters.beast))
  things.kind("piece", character, { printed_health = parts.health, summon_count = parts.summon_count })
  printed.summon.count = parts.summon_count or printed.summon.count
  if parts.abilities then
    printed.abilities = lists.map(parts.abilities, function(name) return checks.name("card", name) end)
  end
  if parts.upgrades then
    upgrades.of[character] = lists.map(
      parts.upgrades,
      function(name) return upgrades.by_name[checks.name("upgrade", name)] end
    )
  end
  local kind, actions = assert(printed.summon).kind, parts.summon_actions
  if actions then
    things.kind("piece", kind, { special = actions[#actions], activation = one_of(table.unpack(actions)) })
  end
  things.kind("piece", kind, { glyph = parts.summon_glyph })
end

---The Beasts' seats get these characters in order, without being asked. `--set` can still give a seat another.
---@param characters string[]
function refitting.hand_out(characters)
  step "Hand out the Beasts" {
    before = "Choose characters",
    run = function()
      local options, free = table.clone(game.options), characters
      for nth = 1, game.players do
        free = lists.without(free, options["beast" .. nth])
      end
      for nth = 1, game.players do
        options["beast" .. nth] = options["beast" .. nth] or table.remove(free, 1)
      end
      game.options = options
    end,
  }
end

---@param words string
---@param is_unwanted fun(card: Card): any
---@return Effect
local function boxing(words, is_unwanted)
  local refills = effects.from({ refill "item", refill "talent" }, "A refill")
  return effects.new {
    text = ("put %s back in the box"):format(words),
    for_nobody = true,
    run = function(me, cause)
      local box = decks.pile("the box", true)
      for _, source in ipairs { "action deck", "item deck", "item market", "talent deck", "talent market" } do
        for _, card in ipairs(lists.filter(core.cards(assert(core.pile(source))), is_unwanted)) do
          core.move_card(card, box)
        end
      end
      refills.run(me, cause)
    end,
  }
end

---An effect for the `board` of `setup`: every copy of these cards leaves the decks and markets.
---@param names string[]
---@return Effect
function refitting.box_cards(names)
  for _, name in ipairs(names) do
    checks.name("card", name)
  end
  return boxing(text.list(names), function(card) return table.find(names, card.name) end)
end

---An effect for the `board` of `setup`: every such card leaves the decks and markets.
---@param which Filter
---@return Effect
function refitting.box_every(which)
  return boxing("every " .. checks.sort(which, "filter", "`box_every`").one, which.test)
end

return refitting
