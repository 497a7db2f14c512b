contract { game = "beast", number = 53, title = "Marking Territory", map = "Drenched Lands" }

local core = require "stdlib.core"
local fenced_board = require "beast.shared.fenced_board"

local marks = require "marks"
local vigil = require "vigil"

local DEN = 22 -- Where the bear is printed.
local WILDS = { "forest", "swamp", "caves" }
local WOLFSBANE = "Recursive Wolfsbane"

local playing_area = either("Barum", "Vintervik", 29)

card(WOLFSBANE) {
  deck = "ability",
  colour = "blue",
  cost = 1,
  icon = "vine-flower",
  gets = in_any_order(search(), attack()),
}
card "Intuition" { trigger = "a hunter plays " .. WOLFSBANE, before = play { by = hunter, card = WOLFSBANE } }
upgrade "Vanish" { now = { heal(1), jump_to(DEN) } }

character "Grimgeir" { health = 3 }
character "Varja" { health = 4 }

location(DEN) { habitat = WILDS }

local out_of_play = card_pile("cards out of play", "face up")

local swap_hunt = effect("swap Hunt for " .. WOLFSBANE, function(me)
  for _, hunt in ipairs(cards_of(me.hand, "Hunt")) do
    move_card(hunt, out_of_play)
  end
  core.add_card(WOLFSBANE, "ability", me.hand, me)
  announce("{1} swaps Hunt for {2}.", me, WOLFSBANE)
end)

setup {
  board = {
    fenced_board.keep_only(playing_area:called("location in play", "Barum, Vintervik and 29")),
    fenced_board.shift(boar, 26, 25),
    fenced_board.shift(bear, DEN, 26),
    turn_every(noble:at "Ghastvik Fjord", farmer),
  },
  beast = { place_summons(1, DEN), marks.shun_one_of(WILDS), talents(1) },
  each_hunter = { grudges(2), swap_hunt },
}

beast_wins { vigil.is_kept, checked = turn_start { by = the_beast } }
beast_wins { dead(1, hunter) }
hunters_win { dead(the_beast) }

rule "The Beast starts on 22, and Mara's Vanish leads there" { start_place { of = beast, is = DEN } }
rule "Each settler takes a wound as each day begins" { after = dawn, to = settler, gets = { suffer(1) } }

---The parts of a rule that holds for someone from `switch_on` until a turn of theirs ends.
---@param answer Pattern
---@return RuleParts
local function for_one_turn(answer) return { answer, switched = true, once = true, after = turn_end { by = you } } end

-- The Beast

action "Feasting season" { who = the_beast, takes = "red", discards = red_action_card, gets = { attack() } }

local TURN_OVER = "Marking ends the Beast's turn"
local end_the_turn = switch_on(TURN_OVER)

local last_mover = memory "who has just moved, if nothing else has been done since"

-- A summon is checked afterwards, not before, since the player may skip it.
rule "A card or action ends in a move if the player does nothing after that move" {
  before = { play, act, attack_start, transform, gain, purchase, arrival },
  after = { move, summon },
  run = function(it) last_mover:set(is(it, move) and it.by) end,
}
rule "After ending in a move, the Beast may mark its last movement card: each location once a day, and no settlement" {
  after = { play { by = the_beast }, act { by = the_beast } },
  when = function(_, me) return game.active == me and last_mover:value() == me end,
  run = function(_, me)
    if marks.offer(me) then give(me, end_the_turn) end
  end,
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
step "Renew the Aftershock" { before = "Dawn", run = function() aftershocks:set(0) end }

require "ranged_powers"

-- The hunters

rule "Recursive Wolfsbane is an ability, and returns to its hunter's hand once it has been played" {
  after = play { card = WOLFSBANE },
  gets = { take_back(WOLFSBANE) },
}

require "fire_traps"

-- The nights

local trails_in_run, longest_run = counter("trails in this run"):unlisted(), counter("longest run"):unlisted()

rule "A run is all the trails that are found between one reveal and the next" {
  before = { trail_found, reveal },
  run = function(it)
    trails_in_run:set(is(it, trail_found) and trails_in_run:value() + 1 or 0)
    longest_run:set(math.max(longest_run:value(), trails_in_run:value()))
  end,
}

local best_run = longest_run.amount:called("trail in the best run", "trails in the best run")

---@param counted Amount
---@return Amount
local function beyond_two(counted)
  return amount(counted.one .. " beyond the first 2", function(me) return math.max(0, value_of(counted, me) - 2) end)
end
local surplus = beyond_two(best_run)

first_night {
  beast = {
    needs = at_least(1, marks.made),
    gets = { per(marks.made, grudges(1)), per(beyond_two(marks.made), talents(1)) },
  },
}
second_night {
  each_hunter = { needs = at_least(3, best_run), gets = { per(surplus, grudges(1)), per(surplus, items(1)) } },
}
final_night { winner = hunters }

ruling "The hunters' reward on night 1 and the Beast's on night 2 are blank, so neither is paid."
ruling "The Beast's reward for each mark beyond 2 seems to have lost an icon. It is only the talent."
ruling "No map is named, so it is the Drenched Lands. The bear is Barum's, and the old centre stays in play."
ruling "The wounds printed beside Grimgeir and Varja are their health: Grimgeir has 3, and Varja 4."
ruling "The 3 rounds to win are 3 of the Beast's turns in a row, even across a night. It may stray between them."
ruling "The named locations are Vintervik and Ghastvik Fjord, transformed or not. A hidden count is secret."
ruling "For marking, a round is a day. No Movement can be marked. A location that has all three habitats cannot."
ruling "A mark on the map is a trail for cards, but adds none to a run. The nights count the whole game."
ruling "Settlers still heal at night. A shaken hunter who loses a turn is still shaken on the next."
ruling "Recursive Wolfsbane keeps the item's cost. Discarded in any other way, it is spent like any ability."
ruling "Recursive Wolfsbane stands in for Hunt, so Intuition answers it."
ruling "The hunters pool their items to gear up, as often as they can pay. A used Fire Trap can be gained again."
ruling "The Beast spends ancient powers before it is revealed. A hunter's still add damage."
