contract {
  game = "beast",
  number = 117,
  title = "Trick or Treat",
  map = "Drenched Lands",
  kind = "other game",
  players = 3,
}

local conditions = require "stdlib.conditions"
local contracts = require "stdlib.contracts"
local upgrades = require "beast.rules.upgrades"

local cards = require "cards"
local houses = require "houses"
local spooked = require "spooked"
local visits = require "visits"

local ROUNDS, NOBLES, CROWDS = 3, 7, 2

local crowd = piece "crowd of kids" { glyph = "k", plural = "crowds of kids", icon = "three-friends" }
local closed_door = piece "closed door" { glyph = "x", icon = "wooden-door" }

---@param which Filter
---@return Filter
local function house_with(which) return settlement:at(location_with(which)) end

-- Setup

seating { seat "beast" { beast }, seat "hunter1" { hunter }, seat "hunter2" { hunter } }

local vacant_house = settlement:except(house_with(settler))

local SETTLE = "put 7 farmers and 7 nobles in different settlements, which leaves one empty"

local house_settlers = effect(SETTLE, function(me)
  if settler:first() then give(me, remove_every(settler)) end
  for left = NOBLES, 1, -1 do
    create(noble, ask(me, ("put a noble where? (%d left)"):format(left), vacant_house))
  end
  -- There is one house too many, so this choice places all the farmers.
  local empty = ask(me, "leave which house empty? Farmers get the others", vacant_house)
  give(me, add(1, farmer, vacant_house:except(empty)))
end)

setup { board = remove_every(either(animal, settler)), beast = { houses.lay, house_settlers } }

rule "The Beast starts on Vintervik with no opening move, and the hunters on the centre" {
  start_place { of = beast, is = "Vintervik" },
  start_place { of = hunter, is = the_centre },
}
drop_step "Opening moves"

step "Deal" {
  text = "there is no draft. Each round, every player gets 5 random action cards",
  run = function()
    move_cards("action discards", "action deck")
    move_cards("unused action cards", "action deck")
    for _, player in ipairs(game.order) do
      for _ = 1, 5 do
        draw_card("action deck", player.hand)
      end
    end
    move_cards("action deck", "unused action cards")
  end,
}
drop_step "Draft"
drop_step "Turn up the markets"
drop_step "Upgrades"

-- Nobody can buy an upgrade, so no character shows any, even one that house rules add.
contracts.when_loaded(function()
  for name in pairs(upgrades.of) do
    upgrades.of[name] = {}
  end
end)

-- Endings

local candy = grudges_held:called "candy"
local rivals_candy = total(candy, hunters:except(you))

local has_most_candy = conditions.new {
  text = ("more candy than the other hunter after round %d"):format(ROUNDS),
  holds = function(me) return game.round == ROUNDS and value_of(candy, me) > value_of(rivals_candy, me) end,
  progress = function(me)
    return ("the most candy after round %d (%d to %d)"):format(ROUNDS, value_of(candy, me), value_of(rivals_candy, me))
  end,
}

local candy_count = event "candy_count"

step "Count the candy" { before = "Nightfall", run = function() trigger(candy_count) end }

hunters_win { has_most_candy, checked = candy_count }
beast_wins { at_least(2, number_of(spooked.now)), at_least(2, number_of(spooked.ever)) }
final_night { day = ROUNDS, winner = ranked { most(candy) } }

-- Turns

step "Choose what to do" { run = cards.play_one }

local free_house = settlement:except(house_with(hunter))

local place_crowd = effect(
  "place a crowd of kids",
  function(me) create(crowd, ask(me, "place the crowd of kids where?", free_house)) end
)

local BEASTS_TURN = "Each turn the Beast plays one card, whose text does nothing. It then lays a movement card, or "
  .. "puts a crowd of kids on a settlement that has no hunter"

rule(BEASTS_TURN) {
  after = play { by = beast },
  run = function(_, me) give(me, #crowd:all() < CROWDS and one_of(move(1), place_crowd) or move(1)) end,
}
rule "Each turn a hunter plays one card, whose text does nothing, and must move 1" {
  after = play { by = hunter },
  gets = { move(1) },
}
rule "No hunter may enter a location with a crowd of kids. There are only 2 crowds, and they stay put for the round" {
  forbid(arrival { of = hunter, at = house_with(crowd) }),
}
drop_rule "No Movement is barred beside a hunter or settler"
drop_rule "Hunters and settlers uncover trails"

-- Houses. These rules run in order, and a hunter whom one spooks is off the map for the next.

local knock = arrival { of = hunter:at(settlement), from = any_place }

rule "A hunter who enters the settlement where the Beast stands is spooked" {
  after = knock,
  run = function(it, me)
    if not disclose(the_beast:first(), function(spot) return spot == it.at end) then return end
    announce("The Beast is waiting on {1}!", it.at)
    spooked.send_out(me)
  end,
}

local HAUNTING = "A settlement where the Beast has been is haunted. A hunter who enters flips a chosen card against "
  .. "a random one of the Beast's, and is spooked if the colours match. Either way, the Beast then shows its movement "
  .. "cards as far as that settlement, and each settlement on the way gets a trail"

rule(HAUNTING) {
  after = knock,
  run = function(it, me)
    local ghost = the_beast:first()
    if not visits.has_been(ghost, it.at) then return end
    announce("The house on {1} is haunted. Trick or treat? Matching colours spook {2}.", it.at, me)
    if cards.flips_match(me, ghost) then spooked.send_out(me) end
    visits.show_way(ghost, it.at)
  end,
}

local open_house = house_with(settler):except(house_with(closed_door))
local noble_house = house_with(noble)

local TREAT = "A hunter who enters a settlement whose door is open, and is not spooked there, gets 1 candy from its "
  .. "farmer or 2 from its noble. That door closes for the round"

rule(TREAT) {
  after = knock,
  when = function(it) return is(it.at, open_house) end,
  run = function(it, me)
    give(me, grudges(is(it.at, noble_house) and 2 or 1))
    create(closed_door, it.at)
  end,
}
rule "A spooked hunter is out for the rest of the round" { forbid(turn_start { by = spooked.now }) }

-- Rounds

local hunter_with_cards = hunter:that("holds a card", at_least(1, cards_held))

-- A turn that does not happen counts as a pass, so this ends the day.
rule "A round is one day. It ends when the hunters who are still in it have no cards" {
  forbid(turn_start),
  when = there_is_no(hunter_with_cards),
}
rule "After rounds 1 and 2 all go back to the start, doors open, and trails, movement cards and crowds are cleared" {
  after = day_end,
  when = function() return game.round < ROUNDS end,
  run = function()
    give(the_beast, remove_every(either(crowd, closed_door):called "crowd of kids and closed door"))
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
    local host = the_beast:first()
    if confirm(host, "rearrange the settlers?") then give(host, house_settlers) end
  end,
}

local busy_house = open_house:at(within(2, the_centre))
hint "Hunters try the nearest doors first" { by = beast, wants = standing_on(busy_house), worth = 30 }

ruling "Three play: the Beast and two hunters, each for themselves. A tie for the most candy is a draw."
ruling "Each round all hold their abilities as well as the 5 action cards. Only a card's colour counts."
ruling "There are no items, talents, upgrades or animals. Nobody can flee or pass."
ruling "A house is a settlement. The three printed ones count too, which makes 15 for 14 settlers."
ruling "A house's candy goes by its one settler, so none holds two. The Beast picks the house that stays empty."
ruling "The centre may be a house. Starting there is not entering it."
ruling "The Beast may lay No Movement anywhere, and may enter a crowd. It spooks nobody by walking up to them."
ruling "A hunter with crowds on every side plays a card and stays."
ruling "Vintervik is haunted from the start. A haunted house tests every hunter who enters, even if closed or empty."
ruling "Flipped cards go back to their hands. A hunter with no card left uses the one just played."
ruling "The way is shown up to the Beast's first visit. When it spooks a hunter in person, it shows no cards."
ruling "Candy is counted in grudges. A spooked hunter keeps theirs, and the door stays as it was."
