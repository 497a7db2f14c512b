contract { game = "beast", number = 29, title = "Breeding Settlers", map = "Drenched Lands", kind = "solo", players = 1 }

local barring_towers = require "beast.shared.barring_towers"
local solo_cards = require "beast.shared.solo_cards"
local solo_settlers = require "beast.shared.solo_settlers"

setup {
  board = { remove_every(settler), add(2, farmer, settlement), add(1, watchtower, settlement) },
  beast = { random_talents(1), starting_wounds(1) },
}

beast_wins { dead(3, noble) }
solo_settlers.side.wins { dead(the_beast) }

rule "The Beast is always revealed" { forbid(secret_move) }
rule "There are no hunters, and no draft: each dawn, the Beast draws 4 random action cards" {
  before = dawn,
  to = beast,
  gets = solo_cards.draw { cards = 4 },
}
rule "Summons have 2 health" { health { of = summons, is = 2 } }
rule "The Beast cannot attack a settler on a watchtower" {
  forbid(attack { by = beast, target = settler, at = location_with(watchtower) }),
}

local threat = either(beast, summons)
local hurt = threat:that("is hurt", at_least(1, wounds))

rule "In place of a summon effect, the Beast may heal 1 on itself or on a summon" {
  before = summon { by = beast },
  run = function(it, me)
    if not hurt:first() or not confirm(me, "heal 1, and not summon?") then return end
    give(me, pick(1, hurt, heal(1)))
    cancel(it)
  end,
}

---@param me Piece
---@param start Place
local function offer_talent(me, start)
  for _, ground in ipairs(habitats_of(start)) do
    if me.at[ground] then return give(me, may(random_talents(1):called "draw a talent")) end
  end
end

rule "When a move of the Beast ends on the habitat on which it began, it may draw a talent" {
  before = move { by = beast },
  run = function(it, me)
    local start = me.at
    finish_move_with(it, function() offer_talent(me, start) end)
  end,
}
rule "So it may after such a jump" {
  after = arrival { of = beast, from = any_place, walked = false },
  run = function(it) offer_talent(it.of, it.from) end,
}
rule "A farmer takes the place of each animal that the Beast kills" {
  after = kill { by = beast, victim = animal },
  run = function(it) create(farmer, it.at) end,
}

rule "After each turn of the Beast, every settler acts" {
  after = turn_end,
  run = function() solo_settlers.rouse(settler) end,
}
rule "A settler that acts draws a movement card, and takes one step that way" {
  after = solo_settlers.action,
  run = function(_, me) solo_settlers.wander(me) end,
}
rule "On No Movement, the Beast and each summon one road from that settler take a wound" {
  after = solo_settlers.standstill,
  gets = each(threat:adjacent(), suffer(1)),
}
rule "A settler whose card leads onto the Beast or summons wounds each of them" {
  after = arrival { of = settler, with = "Wandering" },
  gets = each(threat:here(), suffer(1)),
}

local other_settler, other_farmer = settler:here():except(you), farmer:here():except(you)
local empty = any_place:except(location_with(being))

rule "When a noble comes to another settler, a new farmer appears on an empty adjacent location" {
  after = arrival { of = noble },
  when = there_is(other_settler),
  run = function(it) give(the_beast, add_one(farmer, empty:at(within(1, it.at)))) end,
}
rule "When a farmer comes to a noble, a watchtower goes up there" {
  after = arrival { of = farmer },
  when = function(it) return pieces_on(it.at, noble)[1] end,
  run = function(it) barring_towers.raise(it.at) end,
}
rule "When a farmer comes to another farmer, one unhurt noble replaces both" {
  after = arrival { of = farmer },
  when = there_is(other_farmer),
  run = function(it)
    remove_from_game(other_farmer:first(it.of))
    remove_from_game(it.of)
    create(noble, it.at)
  end,
}

first_night { beast = { needs = killed(2, farmer), gets = { ancient_power(1), grudges(2) } } }
second_night { beast = { needs = killed(2, noble), gets = { ancient_power(1), grudges(3) } } }
for number = 1, 2 do
  solo_settlers.side.reward(number, { gets = turn_every(farmer, noble) })
end
final_night { winner = solo_settlers.side.as_winner }

ruling "No map is printed, so we use Drenched Lands. The farmers replace the printed settlers, and the wound in the setup is one that the Beast starts with."
ruling "Our addition: every later dawn deals 4 action cards too, and the Beast's death loses the game."
ruling "A Beast that never hides has no No Movement, and Amass has no reveal to answer."
ruling "The heal is a third thing that a summon symbol can do. The occupants that a settler wounds are only the Beast and its summons."
ruling "Settlers act after a pass too, which then ends the day. One that has just appeared waits for the next turn."
ruling "Settlers that are pulled or carried arrive one by one and meet as usual, but wound nobody. One that appears meets nobody. A farmer that meets both a noble and a farmer does both things."
ruling "The Beast picks the empty location, which must have no piece at all. Settlers never run out, but there are only six watchtowers."
ruling "The opening move can earn a talent too. The centre has three habitats."
ruling "The settlers' reward has no real condition: its box only repeats the reward."
