-- What the parts of this contract have in common.

local words = {}

---Your figure: the hunter, or the Beast that the hunter has become.
words.player = figure:where(function(it) return not it.seat.scripted end):called "player"

---A village that Beasts cannot enter.
words.walled = settlement:at(location_with(watchtower))

words.sheltered = settler:at(location_with(watchtower)):called "settler on a watchtower's location"

---The Beasts that can still come at night.
words.reserve = pile "the reserve"

return words
