contract {
  game = "beast",
  number = 117,
  title = "Trick or Treat",
  map = "Drenched Lands",
  kind = "other game",
  players = 3,
}

local colour_cards = require "colour_cards"
local reserve = require "piece_reserve"
local spaced = require "spaced_habitats"
local time_out = require "time_out"
local visits = require "past_visits"

local ROUNDS = 3

local crowd = piece "crowd of kids" { glyph = "k", plural = "crowds of kids" }
local closed_door = piece "closed door" { glyph = "x" }

---@param which Filter
---@return Filter
local function house_with(which)
  return settlement:that("has a " .. which.one, function(house)
    for _, it in ipairs(which:all()) do
      if it.at == house then return true end
    end
    return false
  end)
end

-- Setup

seating { seat "beast" { beast }, seat "hunter1" { hunter }, seat "hunter2" { hunter } }

local vacant_house = settlement:except(house_with(settler))

local house_settlers = effect("put the settlers in settlements, one in each", function(me)
  reserve.recall(settler)
  for left = reserve.count(noble), 1, -1 do
    reserve.put(noble, ask(me, ("put a noble where? (%d left)"):format(left), vacant_house))
  end
  -- There is one house too many, so this choice places all the farmers.
  local empty = ask(me, "leave which house empty? Farmers get the others", vacant_house)
  for _, house in ipairs(vacant_house:except(empty):all()) do
    reserve.put(farmer, house)
  end
end)

setup {
  board = {
    remove_every(either(animal, settler)),
    reserve.set_aside(7, farmer),
    reserve.set_aside(7, noble),
    reserve.set_aside(2, crowd),
    reserve.set_aside(14, closed_door),
  },
  beast = { spaced.lay(12, "settlement"), house_settlers },
}

rule "The Beast starts on Vintervik with no opening move, and the hunters on the centre" {
  start_place { of = beast, is = any_place:at "Vintervik" },
  start_place { of = hunter, is = the_centre },
}
drop_step "Opening moves"

-- Keeping a whole pack at once is a plain deal.
draft { deal = 5, pick = 5 }
colour_cards.erase_text()
drop_step "Turn up the markets"
drop_step "Upgrades"

-- Endings

beast_wins {
  at_least(2, number_of(time_out.now:called("hunter spooked in one round", "hunters spooked in one round"))),
  at_least(2, number_of(time_out.ever:called("hunter spooked so far", "different hunters spooked in the game"))),
}
final_night { day = ROUNDS, winner = ranked { most(grudges_held) } }

-- Turns

step "Choose what to do" { run = colour_cards.play_one }

local free_house = settlement:except(house_with(either(hunter, crowd)))

local place_crowd = effect(
  "place a crowd of kids",
  function(me) reserve.put(crowd, ask(me, "place the crowd of kids where?", free_house)) end
)

rule "Each turn the Beast plays one card, then lays a movement card or puts a crowd on a settlement with no hunter" {
  after = play { by = beast },
  run = function(_, you) give(you, reserve.count(crowd) > 0 and one_of(move(1), place_crowd) or move(1)) end,
}
rule "Each turn a hunter plays one card and must move 1" { after = play { by = hunter }, gets = { move(1) } }
rule "No hunter may enter a location with a crowd of kids. There are only 2 crowds, and they stay put for the round" {
  forbid(arrival { of = hunter, at = house_with(crowd) }),
}
drop_rule "No Movement is barred beside a hunter or settler"
drop_rule "Hunters and settlers uncover trails"

-- Houses. These rules run in order, and a hunter whom one spooks is off the map for the next.

local knock = arrival { of = hunter:at(settlement), from = any_place }

---@param victim Piece
local function spook(victim)
  announce("{1} is spooked, and is out for the round.", victim)
  time_out.send(victim)
end

rule "A hunter who enters the settlement where the Beast stands is spooked" {
  after = knock,
  run = function(it, you)
    if not disclose(the_beast:all()[1], function(spot) return spot == it.at end) then return end
    announce("The Beast is waiting on {1}!", it.at)
    spook(you)
  end,
}

local HAUNTING = "A settlement where the Beast has been is haunted. A hunter who enters flips a chosen card against "
  .. "a random one of the Beast's, and is spooked if the colours match. Either way, the Beast then shows its movement "
  .. "cards as far as that settlement, and each settlement on the way gets a trail"

rule(HAUNTING) {
  after = knock,
  run = function(it, you)
    local ghost = the_beast:all()[1]
    if not visits.has_been(ghost, it.at) then return end
    announce("The house on {1} is haunted. Trick or treat? Matching colours spook {2}.", it.at, you)
    if colour_cards.flips_match(you, ghost) then spook(you) end
    visits.show_way(ghost, it.at, settlement)
  end,
}

local open_house = house_with(settler):except(house_with(closed_door))
local noble_house = house_with(noble)

rule "A hunter who enters unspooked gets 1 candy from a farmer or 2 from a noble. That door closes for the round" {
  after = knock,
  when = function(it) return is(it.at, open_house) end,
  run = function(it, you)
    give(you, grudges(is(it.at, noble_house) and 2 or 1))
    reserve.put(closed_door, it.at)
  end,
}
rule "A spooked hunter is out for the rest of the round" { forbid(turn_start { by = time_out.now }) }

-- Rounds

local hunter_with_cards = hunter:that("holds a card", function(it) return it.hand.size > 0 end)

-- A turn that does not happen counts as a pass, so this ends the day.
rule "A round is one day. It ends when the hunters who are still in it have no cards" {
  forbid(turn_start),
  unless = at_least(1, number_of(hunter_with_cards)),
}
rule "After rounds 1 and 2 all go back to the start, doors open, and trails, movement cards and crowds are cleared" {
  after = day_end,
  when = function() return game.round < ROUNDS end,
  run = function()
    reserve.recall(either(crowd, closed_door))
    for _, player in ipairs(game.order) do
      visits.lift(player)
    end
    schedule "Place the Beasts"
    schedule "Place the hunters"
  end,
}
rule "Once the cards for round 2 or 3 are dealt, the Beast may rearrange the settlers" {
  after = dawn,
  when = function() return game.round > 1 end,
  run = function()
    local host = the_beast:all()[1]
    if confirm(host, "rearrange the settlers?") then give(host, house_settlers) end
  end,
}

ruling "Three play: the Beast and two hunters, each for themselves. A tie for the most candy is a draw."
ruling "Each round all hold their abilities and 5 random action cards, with no draft. Only a card's colour counts."
ruling "There are no items, talents, upgrades or animals. Nobody can flee or pass."
ruling "The three printed settlements are houses too, which makes 15 for 14 settlers. The Beast picks the empty one."
ruling "The centre may be a house. Starting there is not entering it."
ruling "The Beast may lay No Movement anywhere, and may enter a crowd. It spooks nobody by walking up to them."
ruling "A house holds one crowd at most. A hunter with crowds on every side plays a card and stays."
ruling "Vintervik is haunted from the start. A haunted house tests every hunter who enters, even if closed or empty."
ruling "Flipped cards go back to their hands. A hunter with no card left uses the one just played."
ruling "The way is shown up to the Beast's first visit. When it spooks a hunter in person, it shows no cards."
ruling "Candy is counted in grudges. A spooked hunter keeps theirs, and the door stays as it was."
