contract { game = "beast", number = 21, title = "The Seer and the Ritual", map = "Northern Expanse" }

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local hunt_measures = require "beast.shared.hunt_measures"
local piles = require "beast.rules.piles"
local reviving = require "beast.shared.reviving"
local text = require "stdlib.text"

local corruption = require "corruption"
local lots = require "lots"

local seer = piece "Seer" { like = noble, icon = "crystal-ball" }
local the_seer = seer:called "the Seer"
local seer_lives = condition("the Seer is alive", function() return seer:all()[1] end)
local cabin = the_centre:called("the cabin", "the cabin")
local LAST_DAY = 4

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
local portal_is_open = condition("a ritual has opened the portal", function() return portals:value() > 0 end)
local is_last_day = condition("it is day 4", function() return game.round == LAST_DAY end)

beast_wins { all_of(is_last_day, at_most(0, number_of(hunter:called "living hunter"))), checked = death { of = hunter } }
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

local summoned = condition(
  "a summon has been placed",
  function() return summons:all()[1] or reviving.fallen(summons)[1] end
)

---An effect: look through the item deck, and take one such card. Only your team sees which.
---@param which Filter
---@return Effect
local function search_the_deck(which)
  return effects.new {
    text = ("choose %s from the deck"):format(text.a(which.one)),
    asks = true,
    run = function(me, cause)
      local deck, audience = piles.deck "item", figures.confidants(me)
      core.show_pile(deck, audience)
      local found = hands.choose(me, which:keep(core.cards(deck), me), "take which?", cause, { seen_by = audience })
      if not found then return false end
      announce("{1} looks through the items, and puts one on top.", me)
      core.stack_card(found, deck, "top", audience)
      return events.raise(gain, { by = me, deck = "item", with = cause.name })
    end,
  }
end

first_night {
  beast = { needs = either(dealt(1, hunters), summoned), gets = { one_of(random_talents(2), grudges(2)) } },
  each_hunter = {
    needs = either(dealt(1, the_beast), killed(1, summons)),
    gets = { one_of(search_the_deck(item_card), grudges(2)) },
  },
}
second_night {
  beast = { needs = dealt(1, the_seer), gets = { one_of(free_upgrade(1), summon(2)) } },
  each_hunter = { needs = seer_lives, gets = { one_of(search_the_deck(trap_card), grudges(2)) } },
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
