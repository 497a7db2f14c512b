-- Who and what the other files speak of.

local deputies = require "beast.shared.deputies"

local cast = {}

cast.ally = deputies.kind("ally", { health = 1, glyph = "+", plural = "allies" })
look "ally" { icon = "bowman" }
cast.the_hunter = hunter:except(cast.ally):called("the Hunter", "the Hunter")
cast.prey = either(hunter, settler, animal)
cast.ruins = any_place:where(function(it) return it.name end):called("ruins", "ruins")

---The player's own hunter.
---@return Piece
function cast.hero() return game.order[1] end

---Whether the Hunter has an upgrade, whoever is acting.
---@param name string
---@return Condition
function cast.has(name)
  local has_it = has_upgrade(name)
  return condition(has_it.text, function() return holds(has_it, cast.hero()) end)
end

-- The summons of all Beasts meet on one map, so each kind needs a sign of its own.
for kind, glyph in pairs { banshee = "y", basilisk = "k", changeling = "c", polyp = "p", warhog = "g", wolf = "w" } do
  piece(kind) { glyph = glyph }
end

return cast
