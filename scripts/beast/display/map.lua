-- How the map is drawn.

local claims = require "beast.rules.claims"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local places = require "beast.words.places"
local text = require "stdlib.text"
local zones = require "beast.rules.zones"

local GROUNDS = places.grounds
local CENTRE = { symbol = "◆", colour = "magenta" }

---How each Beast after the first is told apart, and its marker while it is hidden.
local OTHER_BEASTS = {
  { symbol = "&", marker = "¿", colour = "magenta" },
  { symbol = "%", marker = "!", colour = "yellow" },
  { symbol = "$", marker = "¡", colour = "green" },
  { symbol = "§", marker = "^", colour = "blue" },
  { symbol = "¤", marker = "~", colour = "white" },
}

function display.map.status()
  if game.phase == "setup" then return "Setup" end
  local when = ("%s %d"):format(text.capital(game.phase), game.round)
  if not night.final.words and game.round <= night.final.day then when = ("%s of %d"):format(when, night.final.day) end
  return game.active and ("%s, %s's turn"):format(when, game.active.name) or when
end

function display.map.calendar()
  local is_night = game.phase == "night"
  local last = not night.final.words and game.round <= night.final.day and night.final.day or nil
  local outcome = ("%s: %s"):format(last and ("If night %d comes"):format(last) or "Last night", night.outcome())
  return { name = is_night and "Night" or "Day", last = last, icon = is_night and "moon" or "sun", outcome = outcome }
end

function display.map.ground(place)
  local habitats = habitats_of(place)
  return habitats[3] and CENTRE or GROUNDS[habitats[#habitats]] or { symbol = " " }
end

function display.map.region(place)
  local names = zones.of(place)
  return not names[2] and names[1] or nil
end

---@param it Piece
---@return integer
local function importance(it)
  return core.is(it, "beast") and 1
    or core.is(it, "figure") and 2
    or it.kind == "trail" and 3
    or core.is(it, "animal") and 5
    or 4
end

---What stands where, each with the words for the legend.
---@return { place: Place, symbol: string, colour: string?, name: string }[]
local function marks()
  local found, ranked = {}, { {}, {}, {}, {}, {} }
  for _, it in ipairs(core.pieces()) do
    table.insert(ranked[importance(it)], it)
  end
  for rank, pieces in ipairs(ranked) do
    for _, it in ipairs(pieces) do
      local mark = { place = it.at, symbol = it.glyph, colour = it.colour, name = it.name }
      local look = rank == 1 and OTHER_BEASTS[table.find(core.all_pieces "beast", it) - 1]
      if look then
        mark.symbol, mark.colour = look.symbol, look.colour
      end
      if not it.hidden or core.walk(it) then table.insert(found, mark) end
      if it.hidden and not it.lurking then
        local symbol = look and look.marker or "?"
        table.insert(
          found,
          { place = it.last_seen, symbol = symbol, colour = mark.colour, name = it.name .. " last seen" }
        )
      end
    end
  end
  return lists.extend(found, claims.marks())
end

display.map.marks = marks

function display.map.routes()
  local routes = {}
  for _, it in ipairs(core.pieces "beast") do
    local _, path = core.walk(it)
    if path then table.insert(routes, lists.extend({ it.last_seen }, path)) end
  end
  return routes
end

function display.map.legend()
  local lines, seen = {}, {}
  for _, mark in ipairs(marks()) do
    if not seen[mark.name] then table.insert(lines, { lead = mark.symbol, text = mark.name, colour = mark.colour }) end
    seen[mark.name] = true
  end
  for _, habitat in ipairs(data.HABITATS) do
    table.insert(lines, { lead = GROUNDS[habitat].symbol, text = habitat, colour = GROUNDS[habitat].colour })
  end
  table.insert(lines, { lead = CENTRE.symbol, text = "centre", colour = CENTRE.colour })
  return lines
end
