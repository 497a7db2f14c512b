contract { game = "beast", number = 17, title = "Catch the Animals", kind = "other game", players = 1 }

seating { seat "beast" { beast }, seat "hunters" { hunter, hunter, hunter, scripted = true } }

local parts = require "parts"

require "beast-turn"
require "hunter-turn"

local box = card_pile("the box", "face up")
local box_hand = effect("put your cards back in the box", function(me) move_cards(me.hand, box) end)

setup {
  board = {
    remove_every(settler),
    add(1, parts.wound, settlement),
    add(1, parts.power, 7),
    add(1, parts.power, 22),
  },
  beast = { box_hand, grudges(3) },
  each_hunter = { box_hand },
}
drop_step "Open the markets"
drop_step "Opening moves"

local empty_town = settlement:except(location_with(hunter))

rule "One hunter starts in each settlement" { start_place { of = hunter, is = empty_town } }

step "Round" { parts = { "The Beast's turn", "The hunters' turns", "Next round" } }

local stars = counter "stars"

beast_wins { stars:reaches(1):called "it stops with at most 2 animals left", checked = act }
hunters_win { dead(the_beast) }

local PRIZES = { "1 star", "2 stars", "3 stars" }

rule "After a catch that leaves 2 animals the Beast may stop with 1 star, and after one that leaves 1 with 2 stars. The last animal wins 3" {
  after = act { action = "Catch" },
  run = function(_, me)
    local earned = 3 - #animal:all()
    if earned < 1 or earned < 3 and not confirm(me, ("Stop now, and win with %s?"):format(PRIZES[earned])) then
      return
    end
    announce("{1} rests, with {2}.", me, PRIZES[earned])
    stars:add(earned)
  end,
}

no_final_night { text = "none, since no night ever falls" }

hint "Stars come from catching" { by = beast, wants = there_is_no(animal), worth = 200 }

ruling "The text names no map. Drenched Lands has a settlement for each of its 3 hunters. The Beast starts on the centre, with its printed health, and never hides."
ruling "Our addition: the text does not lay out its tokens. A wound token lies on each settlement and an ancient power with each bear, and the Beast has 3 grudges."
ruling "A Beast that plays on for more stars and dies has lost."
ruling "The text gives settlers no part, so they stay in the box. Its rewards, a feast and glory, change nothing."
