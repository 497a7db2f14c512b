-- The curse, which takes a zone each day.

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
  curses[zone]:set(1)
  announce("{1} is corrupted.", zone)
end)

step "Corruption" {
  after = "Begin the day",
  text = "each dawn, 2 of North, South, East and West are drawn, and the zone in that corner is corrupted",
  when = opposite(on_day(1)),
  gets = corruption.spread,
}
rule "A hunter who ends the day in a corrupted zone takes a wound. The cabin lies in Barum, Vildmark and New Elda" {
  after = day_end,
  to = hunter:at(corrupted),
  gets = { suffer(1) },
}

---@param spot Place
---@return integer?
local function steps_from_the_centre(spot) return steps_between(the_centre:first(), spot) end

local city = settlement:except(the_centre)
corruption.farthest_safe_city = city:except(corrupted):with_most(steps_from_the_centre)
corruption.closest_lost_city = city:at(corrupted):with_least(steps_from_the_centre)

ruling "If the 2 cards are opposite, the third replaces the second. Day 1's are drawn at setup, which depends on them."
ruling "For corruption, the round ends when everyone has passed, so its wounds come before the night's rewards."
ruling "A zone stays corrupted, and drawing it again adds nothing."

return corruption
