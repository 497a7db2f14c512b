-- What the parts of this contract have in common.

local lists = require "stdlib.lists"
local scripted_beasts = require "beast.shared.scripted_beasts"

local words = {}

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
function words.current() return scripted_beasts.beasts:all()[math.min(words.captures.of() + 1, #words.LAIRS)] end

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

---The one of some pieces that is closest to a Brother. Ties go by lot.
---@param among Piece[]
---@return Piece?
function words.foremost(among)
  return at_random(lists.all_lowest(among, function(it) return scripted_beasts.steps_to_hunter(it.at) end))
end

---A summon on a Brother's location.
words.with_brother = summons:at(location_with(hunter))

return words
