-- The curse, which takes a zone each day.

local lists = require "stdlib.lists"
local lots = require "lots"

local corruption = {}

local ZONES = { "Barum", "Vildmark", "New Elda", "Jarlland" }
local QUARTERS = {
  North = { West = "Barum", East = "Vildmark" },
  South = { West = "New Elda", East = "Jarlland" },
}

local curses = {}
for _, zone in ipairs(ZONES) do
  curses[zone] = counter("corruption in " .. zone)
end

local corrupted = any_place:that("is corrupted", function(spot)
  for _, zone in ipairs(ZONES) do
    if spot[zone] and curses[zone]:value() > 0 then return true end
  end
  return false
end)

---@param one string
---@param other string
---@return string? zone Nil if the two directions are opposite.
local function quarter(one, other) return (QUARTERS[one] or {})[other] or (QUARTERS[other] or {})[one] end

corruption.spread = effect("corrupt a zone for day 1", function()
  local draw = lots.shuffled { "North", "South", "East", "West" }
  local first = draw()
  local zone = quarter(first, draw()) or assert(quarter(first, draw()))
  if curses[zone]:value() == 0 then curses[zone]:add(1) end
  announce("{1} is corrupted.", zone)
end)

step "Corruption" {
  after = "Begin the day",
  text = "each dawn, 2 of North, South, East and West are drawn, and the zone in that corner is corrupted",
  run = function()
    if game.round > 1 then give(hunters:all()[1], corruption.spread) end
  end,
}
rule "A hunter who ends the day in a corrupted zone takes a wound. The cabin lies in Barum, Vildmark and New Elda" {
  after = day_end,
  to = hunter:at(corrupted),
  gets = { suffer(1) },
}

---@param among Filter
---@param sign 1|-1 1 for those farthest from the centre, and -1 for the closest.
---@return Filter
local function extreme(among, sign)
  local function nearness(spot) return -sign * steps_between(the_centre:all()[1], spot) end
  return among:that("", function(spot) return table.find(lists.all_lowest(among:all(), nearness), spot) end)
end

local city = settlement:except(the_centre)
corruption.farthest_safe_city = extreme(city:except(corrupted), 1)
corruption.closest_lost_city = extreme(city:at(corrupted), -1)

ruling "If the 2 cards are opposite, the third replaces the second. Day 1's are drawn at setup, which depends on them."
ruling "For corruption, the round ends when everyone has passed, so its wounds come before the night's rewards."
ruling "A zone stays corrupted, and drawing it again adds nothing."

return corruption
