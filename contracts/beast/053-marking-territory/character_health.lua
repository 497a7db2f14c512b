-- A character's printed health. Unlike a rule about `health`, this also shows where characters are chosen.

local checks = require "stdlib.checks"
local things = require "stdlib.things"

local character_health = {}

---Changes the health that is printed for a character.
---@param character string
---@param health integer
function character_health.set(character, health)
  things.kind("piece", checks.name("character", character), { printed_health = checks.count(health, "`set`") })
end

return character_health
