-- What every game does with its map: reading it, joining places, and finding what a move can reach.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local tables = require "stdlib.tables"

local boards = {}

---Makes two places neighbours, or with `is_open` false parts them.
---@param one Place
---@param other Place
---@param is_open boolean?
function boards.join(one, other, is_open)
  core.set_exit(one, "to " .. other.number, is_open ~= false and other or nil)
  core.set_exit(other, "to " .. one.number, is_open ~= false and one or nil)
end

---The places to which an exit leads from this one.
---@param place Place
---@return Place[]
function boards.neighbours(place) return (select(2, core.exits(place))) end

---Refuses two places of a file on one cell, where one would be drawn over the other, unless one has `shares_cell`.
---@param places { column: integer, row: integer, shares_cell: boolean? }[]
---@param path string[] The file, and the key of its list of places.
function boards.check_cells(places, path)
  local holders = {}
  for nth, place in ipairs(places) do
    local cell = ("column %d, row %d"):format(place.column, place.row)
    if holders[cell] and not (place.shares_cell or places[holders[cell]].shares_cell) then
      local words = "Number %d is in %s already. If that is meant, add: shares_cell = true"
      tables.fail(lists.with(path --[[@as any[] ]], nth), words, holders[cell], cell)
    end
    holders[cell] = nth
  end
end

---Lets a contract name a place, by its number or its name.
---@param number integer
---@param name string?
function boards.declare(number, name)
  checks.declare("place", tostring(number))
  if name then checks.declare("place", name) end
end

---The places that a move can enter, in the order of their numbers, and the least that entering each costs.
---@param start Place
---@param budget number
---@param cost_of fun(from: Place, to: Place): number? Of one step, from 0 up. Nil bars it.
---@return Place[] places Without the start.
---@return table<Place, number> costs
function boards.reach(start, budget, cost_of)
  local costs, waiting, places = { [start] = 0 }, { start }, {}
  for _, from in ipairs(waiting) do
    for _, to in ipairs(boards.neighbours(from)) do
      local known = costs[to] or math.huge
      local cost = known > costs[from] and cost_of(from, to)
      local total = cost and costs[from] + cost
      if total and total <= budget and total < known then
        places[#places + 1] = not costs[to] and to or nil
        costs[to], waiting[#waiting + 1] = total, to
      end
    end
  end
  table.sort(places, function(one, other) return one.number < other.number end)
  return places, costs
end

return boards
