-- The Beast, which never enters the map. It lends the game its habitat and its ability cards.

local core = require "stdlib.core"
local data = require "beast.data"
local figures = require "beast.rules.figures"

local quarry = {}

local hunted = beast:anywhere()

---The Beast's figure, once it is chosen.
---@return Piece
function quarry.beast() return hunted:first() end

---A location of the Beast's own habitat.
quarry.habitat = any_place:where(function(it) return is(it, your_habitat, quarry.beast()) end):called "Beast's habitat"

---Draws so many of the Beast's ability cards, and shuffles them back.
---@param count integer
---@return integer reds How many of them were red.
function quarry.draw_abilities(count)
  local left, reds = table.clone(figures.printed(quarry.beast()).abilities), 0
  for _ = 1, math.min(count, #left) do
    local name = table.remove(left, core.roll("ability cards", #left, true))
    local colour = data.characters.ability[name].colour
    announce("Ability card: {1}, which is {2}.", name, colour)
    reds = reds + (colour == "red" and 1 or 0)
  end
  return reds
end

panel "Quarry" {
  each = hunted,
  says = function(it)
    local abilities, reds = figures.printed(it).abilities, 0
    for _, name in ipairs(abilities) do
      if data.characters.ability[name].colour == "red" then reds = reds + 1 end
    end
    return ("prefers %s; abilities: %d red, %d blue"):format(it.habitat, reds, #abilities - reds)
  end,
}

return quarry
