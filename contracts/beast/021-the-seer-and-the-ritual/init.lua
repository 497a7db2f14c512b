contract { game = "beast", number = 21, title = "The Seer and the Ritual", map = "Northern Expanse" }

local hunt_measures = require "beast.shared.hunt_measures"
local reviving = require "beast.shared.reviving"

local corruption = require "corruption"
local lots = require "lots"

local seer = piece "Seer" { like = noble, icon = "crystal-ball" }
local the_seer = seer:called "the Seer"
local seer_lives = there_is(seer):called "the Seer is alive"
local cabin = the_centre:called("the cabin", "the cabin")

local place_seer = effect(
  "the hunters put the Seer on the farthest uncorrupted city from the centre",
  function(me) give(me, add(1, seer, ask(hunters, "Where does the Seer start?", corruption.farthest_safe_city))) end
)

setup {
  board = { remove_every(settler), lay_token("settlement", the_centre), corruption.spread, place_seer },
  beast = { grudges(4), talents(1) },
  each_hunter = { grudges(1), random_items(1) },
}

rule "The centre is the cabin, and the hunters start there" { start_place { of = hunter, is = cabin } }
rule "The Beast starts on the corrupted city that is closest to the cabin" {
  start_place { of = beast, is = corruption.closest_lost_city },
}

local portals = counter("portals"):unlisted()
local portal_is_open = portals:reaches(1):called "a ritual has opened the portal"
local is_last_day = on_day(4)

beast_wins { all_of(is_last_day, there_is_no(hunter:called "living hunter")), checked = death { of = hunter } }
hunters_win { dead(the_beast) }
hunters_win { portal_is_open, checked = turn_end { by = hunter } }

step "The Seer revives" {
  after = "Healing",
  text = "on nights 1 and 2, a dead Seer returns to the city where they started",
  run = function()
    local fallen = reviving.fallen(seer)[1]
    if fallen and game.round < 3 then reviving.revive(fallen, fallen.origin) end
  end,
}

action "Escort" {
  who = hunter,
  takes = "red",
  discards = red_card,
  when = seer_lives,
  gets = lead(1, the_seer, 1),
}

local ritual = effect("draw 1 of 5 cards, or 2 if the Seer is alive: No Movement opens the portal", function()
  local draw = lots.shuffled { "North", "South", "East", "West", "No Movement" }
  for _ = 1, holds(seer_lives) and 2 or 1 do
    if draw() == "No Movement" then return portals:add(1) end
  end
end)
action "Ritual" { who = hunter, discards = any_card, when = all_of(is_last_day, standing_on(cabin)), gets = ritual }

local escorted, watch_the_cabin = hunt_measures.milestone("the Seer has reached the cabin", at(cabin, 1, seer))
rule "The Seer has reached the cabin on first standing there, whatever happens next"(watch_the_cabin)

local summoned = there_is(summons:anywhere()):called "a summon has been placed"

first_night {
  beast = { needs = either(dealt(1, hunters), summoned), gets = { one_of(random_talents(2), grudges(2)) } },
  each_hunter = {
    needs = either(dealt(1, the_beast), killed(1, summons)),
    gets = { one_of(search_deck("item", item_card), grudges(2)) },
  },
}
second_night {
  beast = { needs = dealt(1, the_seer), gets = { one_of(free_upgrade(1), summon(2)) } },
  each_hunter = { needs = seer_lives, gets = { one_of(search_deck("item", trap_card), grudges(2)) } },
}
third_night {
  beast = { needs = killed(1, either(hunter, seer)), gets = { talents(2), grudges(1) } },
  each_hunter = { needs = escorted, gets = { random_items(1), grudges(3) } },
}
final_night { winner = the_beast }

ruling "The “final night” of the endings is day 4: a hunter who dies then is eliminated. The Beast's death still wins."
ruling "A ritual takes a whole turn, and may be tried again. The draw is random, which stands for the Beast's shuffle."
ruling "An escort discards the red card in place of playing it, and need not be with the Seer."
ruling "The text calls a whole day a “night”, so the Seer revives before day 3, and must live through that day and the next."
ruling "The Seer revives after the rewards, too late for that night's. The text names no place for it."
ruling "The centre stays the cabin even if it is transformed."
ruling "A line means “or”, in a reward too. Night 1's summon icon means that one was placed, and night 2's trap comes from the deck."
ruling "The Beast makes its opening move as usual. Between tied cities, the Beast chooses for itself and the hunters for the Seer."
