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

words.captures = deaths(beast):called("Beast captured", "Beasts captured")

---A condition: the summons have no masters left.
words.havoc = at_least(#words.LAIRS, words.captures)

---The first Beast that is still free, or else the last. It holds the talents and ancient powers.
---@return Piece
function words.current() return scripted_beasts.beasts:all()[math.min(value_of(words.captures) + 1, #words.LAIRS)] end

---The current Beast, unless the one before was captured today.
words.awake = beast
  :where(function(it) return it == words.current() and value_of(today(words.captures)) == 0 end)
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
  :where(function(it) return it.name end)
  :called("named location that is a settlement", "named locations that are settlements")

---The least health that one of the closest Brothers would have left after a summon's attack.
---@param me Piece
---@return number?
local function left_by_blow(me)
  local function left(brother)
    return value_of(health_left, brother) - answer_to(attack_damage, { by = me, target = brother })
  end
  local closest = lists.all_lowest(hunter:all(), function(it) return steps_between(me.at, it.at) end)
  return closest[1] and left(lists.all_lowest(closest, left)[1])
end

---The one such summon that is closest to a Brother, and then can bring one closest to death. Ties go by lot.
---@param which Filter
---@return Piece?
function words.foremost(which)
  local closest = lists.all_lowest(which:all(), function(it) return scripted_beasts.steps_to_hunter(it.at) end)
  return at_random(lists.all_lowest(closest, left_by_blow))
end

---A summon on a Brother's location.
words.with_brother = summons:at(location_with(hunter))

return words
