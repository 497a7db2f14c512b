-- What a game tells the front end: glyphs, panels and a glossary. It all runs as the viewing seat.

local boards = require "stdlib.boards"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local endings = require "stdlib.endings"
local lists = require "stdlib.lists"
local storage = require "stdlib.storage"
local text = require "stdlib.text"

local display = {}

---@alias Glyph { symbol: string, colour: string? }
---@alias Line { lead: string?, text: string?, colour: string? }
---@alias Section { title: string, lines: Line[], placing: Placing? }

---A panel goes beside the map, or under it if its lines are long, or shows only when its title is typed.
---@alias Placing "aside"|"wide"|"asked_for"

---How the map is drawn. A game replaces the parts that it wants otherwise.
display.map = {
  ---In characters: how far apart the columns and the rows are, and how much a place may take.
  spacing = { column = 7, row = 2, place = 6 },
  ---The neighbours to which a road is drawn.
  ---@type fun(place: Place): Place[]
  roads = boards.neighbours,
  ---@type fun(): string
  status = function() return "Round " .. game.round end,
  ---@type fun(place: Place): Glyph
  ground = function() return { symbol = " " } end,
  ---@type fun(place: Place): string?
  region = function() return nil end,
  ---What stands where, the most important first.
  ---@type fun(): { place: Place, symbol: string, colour: string? }[]
  marks = function()
    return lists.map(
      core.pieces(),
      function(piece)
        return { place = piece.at, symbol = piece.glyph or piece.name:sub(1, 1), colour = piece.colour or nil }
      end
    )
  end,
  ---@type fun(): Place[][]
  routes = function() return {} end,
  ---@type fun(): Line[]
  legend = function() return {} end,
}

---@type { title: string, lines: (fun(): Line[]), placing: Placing? }[]
local panels = {}

---@type { title: string, lines: (fun(): Line[]) }[]
local entries = {}

---Adds a panel, or replaces the one of that title. Its title also becomes a command. A panel with no lines is left out.
---@param title string
---@param lines fun(): Line[]
---@param placing Placing?
function display.panel(title, lines, placing)
  checks.at_top "panel"
  lists.put(panels, { title = title, lines = lines, placing = placing }, "title")
end

---Adds an entry for the command `card`, or replaces the one of that title.
---@param title string
---@param lines fun(): Line[]
function display.describe(title, lines) lists.put(entries, { title = title, lines = lines }, "title") end

---The lines of a panel of goals, and of the contract's piles, counters and secrets.
---@param is_setup boolean? Until the pieces stand, a goal such as "no enemy is left" only seems to be met.
---@return Line[]
function display.goals(is_setup)
  local lines = lists.map(endings.goals(), function(goal)
    local is_met = goal.met and not is_setup
    local lead = ("%s %s, %s:"):format(is_met and "✓" or "·", goal.side, goal.prize)
    return { lead = lead, text = goal.progress, colour = is_met and "green" or nil }
  end)
  for _, store in ipairs(storage.all) do
    local shown = store:shown()
    if shown then table.insert(lines, { lead = text.capital(store.name) .. ":", text = shown }) end
  end
  return lines
end

---@param place Place
---@return integer
local function number_of_place(place) return place.number end

---@return table[]
local function cells()
  local all = lists.map(
    core.places(),
    function(place)
      return {
        place = place.number,
        column = place.column,
        row = place.row,
        roads = lists.map(display.map.roads(place), number_of_place),
        ground = display.map.ground(place),
        region = display.map.region(place),
        pieces = {},
      }
    end
  )
  for _, mark in ipairs(display.map.marks()) do
    table.insert(all[mark.place.number].pieces, { symbol = mark.symbol, colour = mark.colour })
  end
  return all
end

---@return table
function display.screen()
  local sections = lists.map(
    panels,
    function(panel) return { title = panel.title, lines = panel.lines(), placing = panel.placing } end
  )
  return {
    status = display.map.status(),
    spacing = display.map.spacing,
    cells = cells(),
    routes = lists.map(display.map.routes(), function(route) return lists.map(route, number_of_place) end),
    legend = display.map.legend(),
    panels = lists.filter(sections, function(section) return section.lines[1] end),
  }
end

---@return Section[]
function display.glossary()
  return lists.map(entries, function(entry) return { title = entry.title, lines = entry.lines() } end)
end

return display
