-- Reads a monster's TOML file, and refuses one that could not be hunted as it is written.

local core = require "stdlib.core"
local data = require "siege.data"
local lists = require "stdlib.lists"
local tables = require "stdlib.tables"
local things = require "stdlib.things"

local monster_file = {}

---@param printed PrintedMonster
---@param file string
---@return string[] names
local function check_parts(printed, file)
  local names = {}
  for nth, part in ipairs(printed.parts) do
    if table.find(names, part.name) then tables.fail({ file, "parts" }, "Two parts are called '%s'.", part.name) end
    if part.breaks_at == 0 then tables.fail({ file, "parts", nth }, "`breaks_at` must be at least 1.") end
    names[nth] = part.name
  end
  for _, arc in ipairs(data.ARCS) do
    if not lists.find(printed.parts, function(part) return table.find(part.arcs, arc) end) then
      tables.fail({ file, "parts" }, "No part can be reached from the arc '%s'.", arc)
    end
  end
  return names
end

---@param printed PrintedMonster
---@param file string
---@param parts string[]
local function check_behaviours(printed, file, parts)
  local granted = 0
  for _, title in ipairs(lists.keys(printed.behaviours)) do
    local card, path = printed.behaviours[title], { file, "behaviours", title }
    if things.defaults("card", title) then tables.fail(path, "Another card of the game has this name.") end
    if (card.move or 0) > 0 and (card.retreat or 0) > 0 then
      tables.fail(path, "A behaviour has `move` or `retreat`, but not both.")
    end
    if card.part and not table.find(parts, card.part) then
      tables.fail(path, "There is no part '%s'.%s", card.part, core.hint(card.part, parts))
    end
    granted = granted + (card.tracking and 0 or card.turns)
  end
  if granted == 0 then
    tables.fail({ file, "behaviours" }, "No behaviour without `tracking` grants the hunters a turn.")
  end
end

---@param name string
---@return PrintedMonster
function monster_file.read(name)
  local printed, file = tables.read_named("scripts/siege/monsters", name, data.MONSTER, "monster", { "Barroth" })
  if printed.health == 0 then tables.fail({ file }, "`health` must be at least 1.") end
  local pool = lists.sum(lists.keys(data.time), function(title) return data.time[title].copies end)
  if printed.time_limit > pool then tables.fail({ file, "time_limit" }, "There are only %d time cards.", pool) end
  check_behaviours(printed, file, check_parts(printed, file))
  return printed
end

return monster_file
