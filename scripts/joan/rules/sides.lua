-- The two sides and their forces, and the Civilians who are on neither.

local board = require "joan.rules.board"
local casualties = require "joan.rules.casualties"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "joan.data"
local decks = require "stdlib.decks"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local sides = {}

---@class SideParts
---@field forces table<string, string[]>? By area, such as `["Ford"] = { "Hero", "2 Pikemen" }`.
---@field reserve string[]? Units that start off the map.
---@field rally (string|string[])? The areas of its Rally points.

---@class Filter
---@field side integer? The number of the side that it stands for.
---@field player Filter Of a side: only its player, for `who`, `by` and `to`.

---@class Side
---@field name string
---@field forces table<string, string[]> With one name for each unit.
---@field reserve string[]
---@field rally string[]

---In the order of play.
---@type Side[]
sides.all = {}

---The Civilians on nobody's side, by area.
---@type table<string, string[]>
sides.bystanders = {}

---The names of the units that the scenario has.
---@type table<string, boolean>
sides.in_use = {}

local MOST_COPIES = 50

---@param listed any
---@param what string
---@return string[]
local function one_name_each(listed, what)
  local names = {}
  checks.fields(listed, { "string" }, what)
  for _, entry in ipairs(listed) do
    local count, name = entry:match "^(%d+) +(.*)$"
    name = name or entry
    if not data.units[name] then
      checks.fail("There is no unit '%s'.%s", name, core.hint(name, lists.keys(data.units)))
    end
    if tonumber(count or 1) > MOST_COPIES then
      checks.fail("'%s' is more than the %d that a side can have.", entry, MOST_COPIES)
    end
    for _ = 1, tonumber(count or 1) do
      table.insert(names, name)
    end
    sides.in_use[name] = true
  end
  return names
end

---@param name any
---@return table area
local function area_named(name)
  return board.by_name[name]
    or checks.fail("There is no area '%s'.%s", tostring(name), core.hint(tostring(name), lists.keys(board.by_name)))
end

---@param forces any
---@param what string
---@return table<string, string[]>
local function by_area(forces, what)
  local read = {}
  for name, listed in pairs(checks.sort(forces, "table", what)) do
    read[area_named(name).name] = one_name_each(listed, ("The units in %s"):format(name))
  end
  return read
end

---Declares a side, with its forces. The first to be declared plays first. It gives a filter for the side's units and
---player: `local french = side "French" { forces = { ["Ford"] = { "Hero" } } }`.
---@param name string In the plural.
---@return fun(parts: SideParts): Filter
function side(name)
  checks.at_top "side"
  checks.sort(name, "string", "`side`")
  return function(parts)
    checks.fields(parts, { forces = "table", reserve = "table", rally = "string|table" }, "A side")
    if sides.all[2] then checks.fail "A battle has only two sides." end
    local first = sides.all[1]
    if first and text.slug(first.name) == text.slug(name) then checks.fail("There is a side '%s' already.", name) end
    local declared = { name = name, forces = by_area(parts.forces or {}, "`forces`") }
    declared.reserve = one_name_each(parts.reserve or {}, "`reserve`")
    declared.rally = lists.map(filters.members(parts.rally or {}), function(it) return area_named(it).name end)
    for area in pairs(first and first.forces or {}) do
      if declared.forces[area] then checks.fail("Both sides have units in %s.", area) end
    end
    table.insert(sides.all, declared)
    local number, title = #sides.all, "the " .. name
    local function is_own(it) return it.side == number end
    local own = filters.new { class = "piece", tag = "unit", one = title, many = title, test = is_own }
    own.side, own.is_declaration = number, true
    own.player = filters.new {
      class = "piece",
      one = title,
      many = title,
      test = function(it) return it.player and is_own(it) end,
      among = function() return { core.all_pieces("player")[number] } end,
    }
    return own
  end
end

---Puts Civilians on the map who are on neither side, until a Character has a Discussion with them.
---@param forces table<string, string[]> By area.
function bystanders(forces)
  checks.at_top "bystanders"
  checks.once("`bystanders`", "Put them all into one.")
  sides.bystanders = by_area(forces, "`bystanders`")
  for _, area in ipairs(lists.keys(sides.bystanders)) do
    for _, name in ipairs(sides.bystanders[area]) do
      if not table.find(data.units[name].keywords or {}, "civilian") then
        checks.fail("Only a Civilian can be a bystander, and '%s' is none.", name)
      end
    end
  end
end

---@param given any
---@param what string
---@return integer
function sides.number_of(given, what)
  return rawget(checks.sort(given, "filter", what), "side")
    or checks.fail("%s needs a side, but got '%s'.", what, given.one)
end

---@param name string
---@param where Place|Pile
---@param player Piece?
---@return Piece
function sides.enlist(name, where, player)
  local it = core.add_piece(name, where)
  it.owner, it.side = player, player and player.side
  if not player then it.unit = false end
  return it
end

step "Deploy the forces" {
  run = function()
    for _, zone in ipairs(casualties.ZONES) do
      core.add_pile(zone, true)
    end
    for number, declared in ipairs(sides.all) do
      local player, seat = core.add_piece "player", text.slug(declared.name)
      player.name, player.side, player.seat = declared.name, number, core.add_seat(seat, seat)
      for _, area in ipairs(core.places()) do
        for _, name in ipairs(declared.forces[area.name] or {}) do
          sides.enlist(name, area, player)
        end
      end
      for _, name in ipairs(declared.reserve) do
        sides.enlist(name, decks.pile "reserve", player)
      end
      for _, area in ipairs(declared.rally) do
        add_token(rally_point, core.place(area), player)
      end
    end
    for _, area in ipairs(core.places()) do
      for _, name in ipairs(sides.bystanders[area.name] or {}) do
        sides.enlist(name, area)
      end
      if room_in(area) < 0 then
        checks.fail("The setup puts %d more into %s than it holds.", -room_in(area), area.name)
      end
    end
  end,
}

return sides
