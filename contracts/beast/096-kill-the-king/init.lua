contract { game = "beast", number = 96, title = "Kill the King", map = "Northern Expanse" }

local escorting = require "beast.shared.escorting"
local hunt_measures = require "beast.shared.hunt_measures"
local reviving = require "beast.shared.reviving"

local king = piece "king" { like = noble, health = 7, glyph = "K", icon = "old-king" }

setup { beast = { random_talents(1) }, each_hunter = { grudges(3), random_items(1) } }
step "Posting" {
  before = "Place the hunters",
  text = "the Beast chooses each hunter's starting settlement, and then the hunters choose a noble to be the king",
  run = function() give(hunters:first(), { escorting.station(hunters, settlement, beast), turn_one(noble, king) }) end,
}

beast_wins { dead(king:called "the king") }
beast_wins { there_is_no(hunter:called "living hunter"), checked = death { of = hunter } }
hunters_win { dead(the_beast) }

require "secret_wounds"

local has_every_upgrade =
  at_most(0, amount("upgrades left to buy", function(me) return #upgrades_of(me) - #me.upgrades end))

rule "When the Beast kills an animal or settler, it heals as much as the victim's full health" {
  after = kill { by = beast, victim = either(animal, settler) },
  run = function(it) give(it.by, heal(it.victim.printed_health)) end,
}
rule "The Beast cannot attack the king until it has every upgrade" {
  forbid(attack { by = beast, target = king }),
  unless = has_every_upgrade,
}
option "king" {
  text = "whether summons, too, must wait for every upgrade before they harm the king",
  choices = { "open", "guarded" },
  default = "open",
}
rule "Summons cannot harm the king until their Beast has every upgrade" {
  forbid(attack { by = summons, target = king }),
  forbid(damage { by = summons, to = king }),
  when = function(it) return game.options.king == "guarded" and not holds(has_every_upgrade, it.by.owner) end,
}
rule "The king has 7 health, and never heals" { forbid(heal { of = king }) }
rule "A search is successful if it reveals the Beast"(hunt_measures.count_searches)

local empty_home = any_place:that(
  "an animal came from",
  function(spot) return reviving.fallen(animal:from(spot))[1] end
)
local restock = effect("bring back half of the animals, each on the location where it is printed", function(me)
  for _ = 1, math.floor(#reviving.fallen(animal) / 2) do
    local home = ask(me, "Bring back the animal of which location?", empty_home)
    reviving.revive(reviving.fallen(animal:from(home))[1], home)
  end
end)
local none_left = there_is_no(animal):called "no animal is left"
action "Restock" { who = the_beast, takes = "nothing", once_a = "game", when = none_left, gets = restock }

every_night {
  beast = {
    needs = either(at_least(3, today(kills(sheep))), at_least(2, today(kills(boar))), at_least(1, today(kills(bear)))),
    gets = { talents(1) },
  },
  each_hunter = {
    needs = either(at_least(5, today(trails_found)), at_least(1, today(hunt_measures.successful_searches))),
    gets = { grudges(1), items(1) },
  },
}
no_final_night { bots_draw_on = 50 }

hint "The king is safe until then" { by = beast, wants = has_every_upgrade, worth = 60 }

ruling "Everyone knows who the king is. The text names only the Beast, so summons may attack him from day 1, and their kills do not heal it."
ruling "The hunters learn of an attack that kills nothing, and of its strength, but not whether it hit. Smokebomb and Defender need a location, so they cannot answer it."
ruling "A hidden kill is an ordinary attack on a known location, except that the Beast is not revealed and springs no trap."
ruling "“Advancements” are upgrades. The king's “7 wounds” are his health, as is what a victim heals."
ruling "Dead hunters return at night as usual, so all must be dead at once."
ruling "The Beast restocks on its own turn. It chooses which animals return, and the half is rounded down."
