-- What the parts of this contract have in common.

local words = {}

---@param it Place
---@return boolean
local function has_tower(it) return watchtower:at(it):all()[1] ~= nil end

---Your figure: the hunter, or the Beast that the hunter has become.
words.player = figure:that("", function(it) return not it.seat.scripted end):called "player"

---A village that Beasts cannot enter.
words.walled = settlement:that("has a watchtower", has_tower)

words.sheltered = settler:that("", function(it) return has_tower(it.at) end):called "settler on a watchtower's location"

---The Beasts that can still come at night.
words.reserve = pile "the reserve"

return words
