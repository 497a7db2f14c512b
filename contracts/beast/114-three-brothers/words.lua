-- What the parts of this contract have in common.

local horde = require "beast.shared.enemy_horde"
local redrawn = require "redrawn_zones"

local words = {}

redrawn.zone("Barum", { places = { 14 } })
redrawn.zone("Island", { places = { 1, 2, 3, 13, 29, 30, 37 }, lies = "around Vintervik" })

---The Beasts' homes, in the order in which they are hunted.
words.LAIRS = {
  { town = "Ghastvik Fjord", zone = "Barum" },
  { town = "Vintervik", zone = "Island" },
  { town = "Tiveden", zone = "Vildmark" },
}

words.captures = deaths(beast)
words.captures.one, words.captures.many = "Beast captured", "Beasts captured"

---A condition: the summons have no masters left.
words.havoc = at_least(#words.LAIRS, words.captures)

---The first Beast that is still free, or else the last. It holds the talents and ancient powers.
---@return Piece
function words.current() return horde.beasts:all()[math.min(words.captures.of() + 1, #words.LAIRS)] end

---The current Beast, unless the one before was captured today.
words.awake = beast
  :that("", function(it) return it == words.current() and today(words.captures).of() == 0 end)
  :called "active Beast"

---How many Beasts are hunted before the one whose zone this is.
---@param spot Place
---@return integer
function words.beasts_before(spot)
  for nth, lair in ipairs(words.LAIRS) do
    if spot[lair.zone] then return nth - 1 end
  end
  return 0
end

---A settlement where a Beast had its home.
words.founded = settlement
  :that("", function(it) return it.name end)
  :called("named location that is a settlement", "named locations that are settlements")

return words
