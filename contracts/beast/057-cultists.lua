contract { game = "beast", number = 57, title = "Cultists", map = "Drenched Lands" }

local ground = require "beast.shared.ground_icons"
local verdict = require "beast.shared.final_verdict"

local acolyte = piece "cultist farmer" { health = 2, glyph = "c", icon = "hooded-figure" }
local priest = piece "cultist noble" { health = 3, glyph = "C", icon = "cultist" }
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
  gets = may(lead(1, noble, 1)):titled "Blue card",
}
rule "After playing a red card, a hunter may have a noble attack" {
  after = play { by = hunter, card = red_card },
  gets = may(order_one(noble, attack())):titled "Red card",
}

local has_acted = mark("done"):unlisted():cleared_at(summon)
local rally = may(order_every(cultist:except(has_acted.pieces), one_of(move(1), attack())))
local symbol, has_activated = memory "cause of the summon symbol", memory "whether it has activated a summon"

rule "For each summon symbol of the Beast's, each cultist may move 1 or attack: before it, or after any summon's deed" {
  before = summon,
  run = function(it)
    symbol:set(it.with)
    has_activated:set(false)
  end,
  gets = rally:titled "Beforehand",
}
rule "A cultist acts only once for each symbol" {
  after = { move { by = cultist }, attack { by = cultist } },
  gets = has_acted:on(),
}
rule "A summon's deed counts only if the symbol activated it, and not a card such as Obscure Talent" {
  after = activation,
  when = function(it) return (it.with or nil) == symbol:value() end,
  run = function() has_activated:set(true) end,
  to = the_beast,
  gets = rally:titled "Afterwards",
}
rule "If the Beast places a summon, the cultists who have not acted may do so afterwards" {
  after = summon,
  run = function(_, me)
    symbol:set(nil)
    if not has_activated:value() then give(me, rally, "Afterwards") end
  end,
}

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

local can_collect = all_of(standing_on "Vintervik", hoard:reaches(1)):called "grudges lie where you stand"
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

local outnumbered = condition("more settlers than cultists", function() return #settler:all() > #cultist:all() end)

first_night {
  beast = { needs = either(killed(3, sheep), all_of(killed(1, sheep), killed(1, boar))), gets = { summon(2) } },
  each_hunter = { needs = dead(1, cultist), gets = { grudges(2), items(1) } },
}
second_night {
  beast = {
    needs = at_nightfall(at_least(2, number_of(cultist))),
    gets = { ancient_power(1), talents(1), per(number_of(cultist), talents(1)) },
  },
  each_hunter = {
    needs = either(at_least(2, kills(boar, settler)), at_least(1, kills(bear, settler))),
    gets = { heal_fully, ancient_power(1), items(1) },
  },
}
final_night { winner = verdict.winner_if(outnumbered, hunters, the_beast) }

ruling "The hunters' three nobles replace the printed settlers. The bears stay."
ruling "A cultist has the health of its token, but is neither a settler nor a summon. Its kills count for the Beast."
ruling "The text does not say who may attack whom, so those rules are our reading. Traps and reactions have no colour."
ruling "A noble acts once the card is over."
