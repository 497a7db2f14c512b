-- The Beast, which never enters the map. It lends the game its habitat and its ability cards.

local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"

local quarry = {}

---The Beast's figure, once it is chosen.
---@return Piece
function quarry.beast() return core.all_pieces "beast"[1] end

---A location of the Beast's own habitat.
quarry.habitat = any_place
  :that("", function(it) return core.is(it, quarry.beast().habitat) end)
  :called "Beast's habitat"

---Draws so many of the Beast's ability cards, and shuffles them back.
---@param count integer
---@return integer reds How many of them were red.
function quarry.draw_abilities(count)
  local left, reds = table.clone(figures.printed(quarry.beast()).abilities), 0
  for _ = 1, count do
    local name = table.remove(left, core.roll("ability cards", #left, true))
    local colour = data.characters.ability[name].colour
    announce("Ability card: {1}, which is {2}.", name, colour)
    reds = reds + (colour == "red" and 1 or 0)
  end
  return reds
end

display.panel("Quarry", function()
  local it = quarry.beast()
  if not it then return {} end
  local abilities = figures.printed(it).abilities
  local reds = #lists.filter(abilities, function(name) return data.characters.ability[name].colour == "red" end)
  local words = ("prefers %s; abilities: %d red, %d blue"):format(it.habitat, reds, #abilities - reds)
  return { { lead = it.name, text = words, colour = it.colour } }
end)

return quarry
