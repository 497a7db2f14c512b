contract { game = "beast", number = 111, title = "Popularity", map = "Drenched Lands" }

local popularity = counter "popularity"
local fire = piece "fire" { glyph = "^", icon = "fire" }
local admirer = either(boar, bear)
local flammable = either(hunter, settler, sheep, watchtower)
local burning = location_with(fire)

setup {
  board = { add(1, watchtower, settlement) },
  beast = { ancient_power(1), grudges(2), popularity:up(5):called "start with 5 popularity" },
  each_hunter = { grudges(1), items(1) },
}

hunters_win { dead(the_beast) }
hunters_win { at_most(0, popularity.amount):called "no popularity is left", checked = death }

rule "A boar's death costs the Beast 1 popularity" { after = death { of = boar }, gets = { popularity:down(1) } }
rule "A bear's death costs the Beast 2 popularity" { after = death { of = bear }, gets = { popularity:down(2) } }

local kindle = add(1, fire, nearby:except(burning):called "nearby location")
local rally = order_every(admirer, one_of(move(1), attack(), kindle))

rule "In place of a summon, each boar and bear may move 1, attack, or put fire on every location nearby" {
  before = summon,
  run = function(it)
    if not confirm(it.by, "rally the boars and bears, in place of this summon?") then return end
    cancel(it)
    give(it.by, may(rally), "Rally")
  end,
}
rule "Boars and bears attack hunters, settlers, sheep and watchtowers" {
  allow(attack { by = admirer, target = flammable }),
}
rule "Our addition: hunters may attack boars and bears" { allow(attack { by = hunter, target = admirer }) }
rule "Our addition: at day's end, fire deals 1 to each hunter, settler, sheep and watchtower on it, and goes out" {
  after = day_end,
  when = there_is(fire),
  gets = { each(flammable:at(burning), suffer(1)), remove_every(fire) },
}

first_night {
  beast = { needs = popularity:reaches(4), gets = { move_up_to(2), talents(1) } },
  each_hunter = { needs = at_least(3, today(trails_found)), gets = { grudges(1), items(1) } },
}
second_night {
  beast = {
    needs = at_least(2, damage_taken(hunters, either(the_beast, summons):called "the Beast and its summons")),
    gets = { grudges(2), summon(1) },
  },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), ancient_power(1) } },
}
final_night { winner = the_beast }

ruling "Popularity falls whoever kills the animal, the Beast included."
ruling "The text does not say whom the animals attack. They attack whatever fire can hurt, for 1 damage."
ruling "It is the animals that set fire, each around itself. Each picks its own deed, and their kills pay no grudges."
