-- The word `location`, which changes a location of the printed board or adds one.

local board = require "beast.rules.board"
local boards = require "stdlib.boards"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

local locations = {}

---What the card says of the changes.
---@type Line[]
locations.lines = {}

local OPPOSITE = { north = "south", east = "west", south = "north", west = "east" }

---@class LocationParts
---@field name string?
---@field habitat (Filter|string|(Filter|string)[])? Needed for a new location, and so are `zone`, `column` and `row`.
---@field zone (string|string[])?
---@field piece (Filter|false)? What starts there, or with `false` nothing.
---@field north (integer|string|false)? Where a road leads, or with `false` none. The road back goes with it.
---@field east (integer|string|false)?
---@field south (integer|string|false)?
---@field west (integer|string|false)?
---@field one_way boolean? The roads back stay as they are.
---@field column integer? Where it is drawn.
---@field row integer?
---@field icon string? For the scene, as named at game-icons.net. It needs a name.
---@field flavour string?

local ROAD = "number|string|boolean"
local PARTS = {
  name = "string",
  habitat = "filter|string|table",
  zone = "string|table",
  piece = "filter|boolean",
  north = ROAD,
  east = ROAD,
  south = ROAD,
  west = ROAD,
  one_way = "boolean",
  column = "number",
  row = "number",
  icon = "string",
  flavour = "string",
}

---@param which any
---@return PrintedPlace?
local function find(which)
  return lists.find(board.places, function(it) return it.number == which or it.name == which end)
end

---@param which any
---@param advice string?
---@return any never
local function refuse(which, advice)
  local names = lists.map(lists.filter(board.places, function(it) return it.name end), function(it) return it.name end)
  return checks.fail("There is no location '%s'.%s%s", tostring(which), core.hint(tostring(which), names), advice or "")
end

---@param given any
---@return any[]
local function as_list(given) return checks.sort_of(given) == "table" and given or { given } end

---@param which string|integer
---@param parts LocationParts
---@return PrintedPlace
local function introduce(which, parts)
  if not (parts.habitat and parts.zone and parts.column and parts.row) then
    refuse(which, " A new one needs `habitat`, `zone`, `column` and `row`.")
  elseif type(which) == "number" and which ~= #board.places + 1 then
    checks.fail("The next new location has the number %d, not %s.", #board.places + 1, which)
  end
  local added = { number = #board.places + 1, name = type(which) == "string" and which or nil, fields = {} }
  table.insert(board.places, added)
  boards.declare(added.number, added.name)
  return added
end

---@param from PrintedPlace
---@param direction string
---@param goal integer|string|boolean
---@param is_one_way boolean?
local function lay_road(from, direction, goal, is_one_way)
  local old, to = board.places[from[direction] or 0], goal and (find(goal) or refuse(goal))
  from[direction] = to and to.number or nil
  if is_one_way then return end
  for _, back in ipairs(old and old ~= to and board.DIRECTIONS or {}) do
    if old[back] == from.number then old[back] = nil end
  end
  if not to or lists.find(board.DIRECTIONS, function(back) return to[back] == from.number end) then return end
  local back = OPPOSITE[direction]
  if to[back] then
    local advice = "Give that location a road back first, with `one_way = true`, or make this road one way."
    checks.fail("No road can lead back, since the road %s from %d leads to %d. %s", back, to.number, to[back], advice)
  end
  to[back] = from.number
end

---@param it PrintedPlace
---@param name string
local function rename(it, name)
  if (find(name) or it) ~= it then
    checks.fail("Location %d is called '%s' already.", assert(find(name)).number, name)
  end
  if it.name then checks.forget("place", it.name) end
  it.name = name
  boards.declare(it.number, name)
end

---@param it PrintedPlace
---@param parts LocationParts
local function move_to_cell(it, parts)
  it.column, it.row = checks.count(parts.column or it.column, "`column`"), checks.count(parts.row or it.row, "`row`")
  local other = lists.find(
    board.places,
    function(one) return one ~= it and one.column == it.column and one.row == it.row end
  )
  if other then checks.fail("Location %d is in column %d, row %d already.", other.number, it.column, it.row) end
end

---@param it PrintedPlace
---@param parts LocationParts
---@return string
local function change_in_words(it, parts)
  local words = { parts.name and "is called " .. parts.name }
  words[#words + 1] = parts.habitat and "is " .. text.list(it.habitat)
  words[#words + 1] = parts.zone and "lies in " .. text.list(it.zone)
  words[#words + 1] = parts.piece ~= nil and "starts with " .. (it.piece and text.a(it.piece) or "nothing") or nil
  for _, direction in ipairs(board.DIRECTIONS) do
    local road = it[direction]
      and ("has a %sroad %s to %d"):format(parts.one_way and "one-way " or "", direction, it[direction])
    words[#words + 1] = parts[direction] ~= nil and (road or ("has no road " .. direction)) or nil
  end
  return words[1] and text.list(words) or ""
end

---Changes a location of the board, by its name or number, or adds one: `location "Tiveden" { habitat = swamp, east = 10 }`.
---@param which string|integer
---@return fun(parts: LocationParts)
function location(which)
  checks.at_top "location"
  checks.sort(which, "string|number", "`location`")
  return function(parts)
    checks.fields(parts, PARTS, "A location")
    local it = find(which) or introduce(which, parts)
    local lead = ("Location %d%s"):format(it.number, it.name and (", %s,"):format(it.name) or "")
    if parts.name then rename(it, parts.name) end
    if parts.column or parts.row then move_to_cell(it, parts) end
    it.habitat = parts.habitat and lists.map(as_list(parts.habitat), pieces.habitat_from) or it.habitat
    for _, name in ipairs(parts.habitat and it.habitat or {}) do
      if not table.find(data.HABITATS, name) then
        checks.fail("There is no habitat '%s' above this line.%s", name, core.hint(name, data.HABITATS))
      end
    end
    it.zone = parts.zone and lists.map(as_list(parts.zone), function(zone) return checks.name("zone", zone) end)
      or it.zone
    if not (it.habitat[1] and it.zone[1]) then checks.fail "A location needs a zone and a habitat." end
    if parts.piece ~= nil then it.piece = parts.piece and pieces.kind_of(parts.piece, "`piece`") or nil end
    for _, direction in ipairs(board.DIRECTIONS) do
      if parts[direction] ~= nil then lay_road(it, direction, parts[direction], parts.one_way) end
    end
    if parts.habitat or parts.zone then board.tag(it) end
    if parts.icon or parts.flavour then
      local name = it.name or checks.fail "Only a location with a `name` can have an `icon` or a `flavour`."
      display.look(name, { icon = parts.icon, flavour = parts.flavour })
      display.describe(
        name,
        function() return { { text = ("Location %d: %s."):format(it.number, text.list(it.habitat)) } } end
      )
    end
    local words = change_in_words(it, parts)
    if words ~= "" then table.insert(locations.lines, { text = ("%s %s."):format(lead, words) }) end
  end
end

return locations
