-- Searching, which here is a draw from the bag of trails.

local contracts = require "stdlib.contracts"
local data = require "beast.data"
local lists = require "stdlib.lists"
local quarry = require "quarry"

local trails = {}

---@type Bag
local trail_bag

---The two Beasts that each trail shows.
---@type table<string, string[]>
local beasts_on = {}

-- House rules may add Beasts. One that they drop keeps its trails, or too few might be left to win with.
contracts.when_loaded(function()
  local names, counts = lists.keys(data.characters.beast), {}
  for nth, front in ipairs(names) do
    for other = nth + 1, #names do
      local faces = front .. " and " .. names[other]
      counts[faces], beasts_on[faces] = 2, { front, names[other] }
    end
  end
  trail_bag = bag "trail bag"(counts)
end)

trails.found = counter "trails of the Beast"

rule "To search is to draw a trail from the bag. It is kept if either face shows the Beast, and otherwise leaves the game" {
  instead_of = search,
  run = function(_, me)
    local faces = trail_bag:draw()
    if not faces then return end
    local is_kept = table.find(beasts_on[faces], quarry.beast().name)
    announce("{1} draws a trail of {2}, and {3} it.", me, faces, is_kept and "keeps" or "discards")
    if is_kept then trails.found:add(1) end
  end,
}

local one_search = search()

---An effect: search so many times. The usual `search()` is not offered while no Beast hides on the map.
---@param count integer
---@return Effect
function trails.search(count)
  return effect(count == 1 and "search" or ("search %d times"):format(count), function(me)
    for _ = 1, count do
      give(me, one_search)
    end
  end):unasked()
end

ruling "No source lists the faces of the 30 trails. Each pair of Beasts shares 2, so each Beast is on 10."
ruling "No trail ever lies on the map, so Track and Prowl move 1, and Flare is never played."

return trails
