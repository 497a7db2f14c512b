contract { game = "beast", number = 53, title = "Marking Territory", map = "Drenched Lands" }

local board = require "beast.shared.fenced_board"
local character_health = require "character_health"
local closing_move = require "closing_move"
local face_up_traps = require "face_up_traps"
local marks = require "territory_marks"
local ranged_powers = require "ranged_powers"
local reserve = require "beast.shared.card_reserve"
local tallies = require "trail_tallies"
local vigil = require "vigil"

local DEN = 22 -- Where the bear is printed.
local WILDS = { "forest", "swamp", "caves" }
local WOLFSBANE = "Recursive Wolfsbane"

local playing_area = either(any_place:at "Barum", any_place:at "Vintervik", any_place:at(29))
local named_location = any_place:that("has a name", function(it) return it.name end):called "named location"

card(WOLFSBANE) { deck = "ability", colour = "blue", cost = 1, gets = in_any_order(search(), attack()) }
card "Intuition" { trigger = "a hunter plays " .. WOLFSBANE, before = play { by = hunter, card = WOLFSBANE } }
character_health.set("Grimgeir", 3)
character_health.set("Varja", 4)
upgrade "Vanish" { now = { heal(1), jump_to(DEN) } }

setup {
  board = {
    board.keep_only(playing_area:called("location in play", "Barum, Vintervik and 29")),
    board.set_habitats(DEN, WILDS),
    board.shift(boar, 26, 25),
    board.shift(bear, DEN, 26),
    turn_every(noble:at "Ghastvik Fjord", farmer),
  },
  beast = { place_summons(1, DEN), marks.shun_one_of(WILDS), talents(1) },
  each_hunter = { grudges(2), reserve.swap_ability("Hunt", WOLFSBANE) },
}

local location_held, counting_turns =
  vigil.new { by = the_beast, on = named_location, turns = 3, disturbed_by = hunter }

beast_wins { location_held, checked = turn_start { by = the_beast } }
beast_wins { dead(1, hunter) }
hunters_win { dead(the_beast) }

rule "A hunter on the Beast's location disturbs it, hidden or not, and its count of turns starts again"(counting_turns)
rule "The Beast starts on 22, and Mara's Vanish leads there" { start_place { of = beast, is = any_place:at(DEN) } }
rule "Each settler takes a wound as each day begins" { after = dawn, to = settler, gets = { suffer(1) } }

---The parts of a rule that holds for someone from `switch_on` until a turn of theirs ends.
---@param change Pattern
---@return RuleParts
local function for_one_turn(change)
  return { change, switched = true, once = true, after = turn_end { by = you }, run = function() end }
end

-- The Beast

action "Feasting season" { who = the_beast, takes = "red", discards = red_action_card, gets = { attack() } }

local TURN_OVER = "Marking ends the Beast's turn"
local markable = any_place:except(either(settlement, marks.shunned_habitat))

rule "After ending in a move, the Beast may mark its last movement card: each location once a day, and no settlement" {
  after = { play { by = the_beast }, act { by = the_beast } },
  when = closing_move.just_moved,
  gets = { marks.may_mark(markable, "mark this location, and end your turn?", switch_on(TURN_OVER)) },
}
rule(TURN_OVER)(for_one_turn(turn_room { by = you, is = 0 }))

local SHAKEN = "A shaken hunter cannot play Recursive Wolfsbane on their next turn"
local aftershocks = counter "aftershocks today"

rule "Aftershock: once a day, the Beast may shake a hunter whom it has just attacked" {
  after = attack { by = the_beast, target = hunter },
  unless = aftershocks:reaches(1),
  run = function(it)
    if not confirm(it.by, ("Aftershock: bar %s's Wolfsbane for a turn?"):format(it.target.name)) then return end
    aftershocks:add(1)
    give(it.target, switch_on(SHAKEN))
    announce("{1} is shaken, and cannot play {2} on their next turn.", it.target, WOLFSBANE)
  end,
}
rule(SHAKEN)(for_one_turn(forbid(play { by = you, card = WOLFSBANE })))
step "Renew the Aftershock" { before = "Dawn", run = function() aftershocks:add(-aftershocks:value()) end }

rule "Each ancient power that the Beast spends adds 1 step of range and no damage, and lets it attack unrevealed"(
  ranged_powers.held_by(the_beast)
)

-- The hunters

rule "Recursive Wolfsbane is an ability, and returns to its hunter's hand once it has been played" {
  after = play { card = WOLFSBANE },
  gets = { take_back(WOLFSBANE) },
}

local function set_aside() reserve.gather("Fire Trap", "Wolfsbane") end

step "Set the items aside" { after = "Shuffle the decks", run = set_aside }
rule "Fire Traps and Wolfsbanes are kept out of the item deck" { before = gain, after = turn_end, run = set_aside }

local gear_up = reserve.barter(3, "Fire Trap")

rule "Gear up: as a night ends, the hunters may discard 3 items to gain a Fire Trap" {
  after = night_end,
  run = function() give(hunter:all()[1], gear_up, { name = "Gear up" }) end,
}
rule "Abrupt Decay turns a Fire Trap face up, and does not remove it" {
  instead_of = face_up_traps.removal { card = "Fire Trap", with = "Abrupt Decay" },
  run = face_up_traps.turn_up,
}

-- The nights

local surplus = tallies.beyond(2, tallies.best_run)

first_night {
  beast = {
    needs = at_least(1, marks.made),
    gets = { per(marks.made, grudges(1)), per(tallies.beyond(2, marks.made), talents(1)) },
  },
  each_hunter = { needs = at_least(4, trails_found), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = at_least(2, marks.habitats_marked), gets = { ancient_power(1) } },
  each_hunter = { needs = at_least(3, tallies.best_run), gets = { per(surplus, grudges(1)), per(surplus, items(1)) } },
}
final_night { winner = hunters }

rule "For night 2, the Beast says whether it has marked both habitats, but not where" {
  before = reward { to = the_beast, night = 2 },
  gets = { marks.vouch },
}

ruling "Our addition: the hunters' reward on night 1 and the Beast's on night 2, which are blank."
ruling "The Beast's reward for each mark beyond 2 seems to have lost an icon. It is only the talent."
ruling "No map is named, so it is the Drenched Lands. The bear is Barum's, and the old centre stays in play."
ruling "The wounds printed beside Grimgeir and Varja are their health: Grimgeir has 3, and Varja 4."
ruling "The 3 rounds to win are 3 of the Beast's turns in a row, even across a night. It may stray between them."
ruling "The named locations are Vintervik and Ghastvik Fjord, transformed or not. A hidden count is secret."
ruling "For marking, a round is a day. No Movement can be marked. A location that has all three habitats cannot."
ruling "A mark on the map is a trail for cards, but adds none to the trails found. The nights count the whole game."
ruling "Settlers still heal at night. A shaken hunter who loses a turn is still shaken on the next."
ruling "Recursive Wolfsbane keeps the item's cost. Discarded in any other way, it is spent like any ability."
ruling "Recursive Wolfsbane stands in for Hunt, so Intuition answers it."
ruling "The hunters pool their items to gear up, as often as they can pay. A used Fire Trap can be gained again."
ruling "The Beast spends ancient powers before it is revealed. A hunter's still add damage."
ruling "After a kill from afar, Feed and Infestation place their summon on the Beast's own location."
