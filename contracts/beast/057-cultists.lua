contract { game = "beast", number = 57, title = "Cultists", map = "Drenched Lands" }

local escorting = require "beast.shared.escorting"
local ground = require "beast.shared.ground_icons"
local verdict = require "beast.shared.final_verdict"

local acolyte = piece "cultist farmer" { health = 2, glyph = "c" }
local priest = piece "cultist noble" { health = 3, glyph = "C" }
local cultist = either(acolyte, priest):called "cultist"
local den = ground.printed_with(bear):called "bear location"
local hoard = counter "grudges in Vintervik"

setup {
  board = { remove_every(settler), add(1, noble, settlement), add(1, acolyte, den) },
  beast = { add_one(priest, any_place:except(either(den, settlement))), grudges(4), buy_upgrade(1) },
  each_hunter = { grudges(3), random_items(3) },
}

beast_wins { dead(3, noble) }
hunters_win { dead(the_beast), dead(3, cultist) }

rule "Hunters and nobles attack cultists, and the Beast does not" {
  allow(attack { by = either(hunter, noble), target = cultist }),
  forbid(attack { by = beast, target = cultist }),
}
rule "Nobles also attack animals, summons and the revealed Beast" {
  allow(attack { by = noble, target = either(animal, summons, beast) }),
}
rule "Cultists attack what summons do" {
  allow(attack { by = cultist, target = either(animal, settler, hunter, watchtower) }),
}
rule "After playing a blue card, a hunter may move a noble 1" {
  after = play { by = hunter, card = blue_card },
  run = function(it) give(it.by, may(lead(1, noble, 1)), { name = "Blue card" }) end,
}
rule "After playing a red card, a hunter may have a noble attack" {
  after = play { by = hunter, card = red_card },
  run = function(it) give(it.by, may(order_one(noble, attack())), { name = "Red card" }) end,
}
rule "Just before or just after the Beast summons, each cultist may move 1 or attack"(
  escorting.before_or_after(summon, order_every(cultist, one_of(move(1), attack())))
)
rule "The bounty for an animal goes to the Beast if a cultist kills it, and to Vintervik if a noble does" {
  after = kill { by = either(cultist, noble), victim = animal },
  run = function(it)
    if is(it.by, noble) then return hoard:add(printed_bounty(it)) end
    give(the_beast, grudges(printed_bounty(it)))
  end,
}
rule "When the day ends, the Beast gains a grudge for each living cultist" {
  after = day_end,
  to = the_beast,
  gets = { per(number_of(cultist), grudges(1)) },
}

local can_collect = condition(
  "grudges lie where you stand",
  function(me) return me.at and me.at.name == "Vintervik" and hoard:value() > 0 end
)
local collect = effect("take any number of the grudges in Vintervik", function(me)
  local amounts = {}
  for count = 1, hoard:value() do
    amounts[count] = count
  end
  local taken = ask(me, "How many grudges?", amounts)
  hoard:add(-taken)
  give(me, grudges(taken))
end)

action "Collect" { who = hunter, takes = "nothing", when = can_collect, gets = { collect } }
rule "A hunter who enters Vintervik may collect at once" {
  after = arrival { of = hunter },
  when = can_collect,
  gets = { may(collect) },
}

local recover = effect("heal fully", function(me, cause) give(me, heal(me.wounds), cause) end)
recover.gain = true -- Nobody is asked whether they want it.

local outnumbered = condition("more settlers than cultists", function() return #settler:all() > #cultist:all() end)

first_night {
  beast = { needs = either(killed(3, sheep), all_of(killed(1, sheep), killed(1, boar))), gets = { summon(2) } },
  each_hunter = { needs = dead(1, cultist), gets = { grudges(2), items(1) } },
}
second_night {
  beast = {
    needs = at_least(2, number_of(cultist)),
    gets = { ancient_power(1), talents(1), per(number_of(cultist), talents(1)) },
  },
  each_hunter = {
    needs = either(at_least(2, kills(boar, settler)), at_least(1, kills(bear, settler))),
    gets = { recover, ancient_power(1), items(1) },
  },
}
final_night { winner = verdict.winner_if(outnumbered, hunters, the_beast) }

ruling "The hunters' three nobles replace the printed settlers. The bears stay."
ruling "A cultist has the health of its token, but is neither a settler nor a summon. Its kills count for the Beast."
ruling "The text does not say who may attack whom, so those rules are our reading. Traps and reactions have no colour."
ruling "A noble acts once the card is over. The cultists act together, so not between one summon's deed and the next."
