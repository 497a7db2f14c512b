-- The vampires and the cards, and the filters that name them.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "hunger.data"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

---@class Piece
---@field points integer
---@field hand Pile
---@field deck Pile
---@field play Pile The cards in play.
---@field discards Pile
---@field digest Pile
---@field wound_pile Pile
---@field threats Pile
---@field missions Pile
---@field tokens Pile Bonus tokens.
---@field home integer? Its place in the order of those who came back to the Castle.

---@class Card
---@field speed integer
---@field attack integer
---@field points integer
---@field faction string?
---@field human boolean
---@field permanent boolean
---@field [string] any Its other tags, keywords and abilities, as in the table of cards.

---@class Game
---@field phase "setup"|"night"|"parasol"|"sunrise"
---@field order Piece[] The vampires, in the order of this turn.
---@field active Piece? The one whose turn it is.

things.fields("game", { phase = "setup", order = {}, active = false })
things.kind("piece", "vampire", { vampire = true, points = 0, home = false })
for _, pile in ipairs { "hand", "deck", "play", "discards", "digest", "wound_pile", "threats", "missions", "tokens" } do
  things.fields("piece", { [pile] = false })
end

things.fields("card", { speed = 0, attack = 0, points = 0, faction = false })
for _, ability in ipairs(lists.keys(data.ABILITIES)) do
  things.fields("card", { [ability] = 0 })
end
for _, keyword in ipairs(lists.keys(data.KEYWORDS)) do
  things.fields("card", { [keyword] = false })
end

---@param printed table<string, table>
---@param tags table<string, any>
local function declare(printed, tags)
  for name, card in pairs(printed) do
    things.kind("card", name, card)
    things.kind("card", name, tags)
    for _, keyword in ipairs(card.keywords or {}) do
      things.kind("card", name, { [keyword] = true })
    end
    checks.declare("cause", name)
  end
end

declare(data.cards.starters, { starter = true })
declare(data.cards.wounds, { wound = true })
declare(data.cards.powers, { power = true })
declare(data.cards.familiars, { familiar = true, ready = true, permanent = true })
declare(data.cards.roses, { rose = true, ready = true, permanent = true })
for name, printed in pairs(data.cards.humans) do
  declare(printed, { human = true, faction = name, [name] = true })
end
declare(data.night.tokens, { token = true })
declare(data.missions.at_the_end, { mission = true })
declare(data.missions.instant, { mission = true, instant = true })
for name, printed in pairs(data.night.threats) do
  declare({ [name] = printed }, { threat = true, [printed.sort] = true })
end

---A player's vampire.
vampire = filters.tagged("piece", "vampire")

---A Human card, of any faction.
human = filters.tagged("card", "human", "Human")

---The Humans of one faction: `bounty { card = faction "noble", plus = 1 }`.
---@param name "noble"|"religious"|"villager"|"military"
---@return Filter
function faction(name)
  if not table.find(data.FACTIONS, checks.sort(name, "string", "`faction`")) then
    checks.fail("There is no faction '%s'.%s", name, core.hint(name, data.FACTIONS))
  end
  return filters.tagged("card", name, name .. " Human")
end

---A Threat that eats Humans.
werewolf = filters.tagged("card", "werewolf", "Werewolf", "Werewolves")
