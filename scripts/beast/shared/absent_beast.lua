-- A Beast that never enters the map. A hunter picks it, and it lends the game its habitat and ability cards.

local asking = require "stdlib.asking"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"

local absent = {}

---The name of every Beast in the box.
absent.names = figures.characters.beast

---How many summons of each kind the box holds.
---@type table<string, integer>
absent.summon_counts = {}

for _, printed in pairs(data.characters.beast) do
  local its_own = assert(printed.summon)
  absent.summon_counts[its_own.kind] = its_own.count
end

---Inside a function, the Beast's figure, once it is chosen.
---@return Piece
function absent.beast() return core.all_pieces "beast"[1] end

---A location of the Beast's own habitat.
absent.habitat = any_place
  :that("", function(it) return core.is(it, absent.beast().habitat) end)
  :called "Beast's habitat"

---For a rule before `decision`: a player answers in the scripted seat's place, under other words.
---@param it table
---@param player Piece
---@param words string
function absent.hand_over(it, player, words)
  local query = table.clone(it.query)
  query.text = words
  it.choice = asking.ask(player, query)
end

---Inside a function, draws so many of the Beast's ability cards, and shuffles them back.
---@param count integer
---@return integer reds How many of them were red.
function absent.draw_abilities(count)
  local left, reds = table.clone(figures.printed(absent.beast()).abilities), 0
  for _ = 1, count do
    local name = table.remove(left, core.roll("ability cards", #left, true))
    local colour = data.characters.ability[name].colour
    core.log("Ability card: {1}, which is {2}.", name, colour)
    reds = reds + (colour == "red" and 1 or 0)
  end
  return reds
end

---A hunter looks over a location for signs of the Beast. It does nothing but what rules add to it.
absent.exploring = events.new("exploring", { fields = { by = "piece", at = "place" }, actor = "by" })

---Inside a function, a piece explores its location.
---@param explorer Piece
function absent.explore(explorer) events.raise(absent.exploring, { by = explorer, at = explorer.at }) end

---An amount: the ancient powers that you have now.
absent.powers_held =
  conditions.amount { one = "ancient power", many = "ancient powers", of = function(you) return you.powers end }

---Inside a function, judges the endings now. A counter or a gain raises no event that would.
absent.judge = endings.judge_now

display.panel("Quarry", function()
  local it = absent.beast()
  if not it then return {} end
  local abilities = figures.printed(it).abilities
  local reds = #lists.filter(abilities, function(name) return data.characters.ability[name].colour == "red" end)
  local words = ("prefers %s; abilities: %d red, %d blue"):format(it.habitat, reds, #abilities - reds)
  return { { lead = it.name, text = words, colour = it.colour } }
end)

return absent
