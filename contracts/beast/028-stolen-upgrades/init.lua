contract { game = "beast", number = 28, title = "Stolen Upgrades", map = "Drenched Lands", players = 2 }

local beastly = require "beastly_hunter"

seating { seat "beast" { beast }, hunter_seat(1) }
draft { deal = 7 }

setup {
  board = { remove_every(settler), beastly.overgrow(settlement) },
  beast = { grudges(6), buy_upgrade(2) },
  each_hunter = { beastly.learn_to_summon, grudges(3), buy_upgrade(1) },
}

beast_wins { dead(hunter) }
hunters_win { beastly.has_every_upgrade }

local corner = either(any_place:at(22), any_place:at(7)):called "northern corner"

rule "The hunter has 4 health, and starts in the northwest or northeast corner" {
  health { of = hunter, is = 4 },
  start_place { of = hunter, is = corner },
}
rule "The hunter can attack animals, and gains their bounty" {
  allow(attack { by = hunter, target = animal }),
  bounty { by = hunter, victim = animal, is = printed_bounty },
}
rule "After setup, the hunter can buy the Beast's upgrades too" {
  beastly.upgrade_stock { by = hunter, is = beastly.with_the_beasts },
  unless = function() return game.phase == "setup" end,
}
rule "The Beast takes no wounds. For each that it would take, the hunter may buy an upgrade" {
  instead_of = damage { to = the_beast },
  run = function(it) give(hunter, buy_upgrade(it.amount), { name = it.with or nil }) end,
}

require "cards"
require "summons"

step "Buy upgrades" {
  text = "at night the hunter may buy only one, besides a reward",
  run = function(me) give(me, buy_upgrade(is(me, hunter) and 1 or 99), { name = "Night" }) end,
}
step "Last purchase" {
  text = "as the final night falls, the hunter may buy an upgrade",
  before = "Nightfall",
  run = function()
    if game.round == 3 then give(hunter, buy_upgrade(1), { name = "Final night" }) end
  end,
}

local has_fed = either(killed(3, sheep), killed(2, boar))

first_night {
  beast = { needs = has_fed, gets = { grudges(3) } },
  each_hunter = { needs = has_fed, gets = { grudges(3), buy_upgrade(1) } },
}
second_night {
  beast = { needs = dealt(2, hunter), gets = { ancient_power(1) } },
  each_hunter = { needs = at_least(6, grudges_held), gets = { buy_upgrade(1) } },
}
final_night { winner = the_beast }

hint "The Beast's upgrades are dear" { by = hunter, wants = at_least(20, grudges_held + grudges_invested), worth = 120 }

ruling "Every upgrade costs its usual price, and the hunter may buy one that the Beast has. One that changes a Beast's ability does nothing for the hunter."
ruling "The nights give “an additional upgrade”, so the hunter otherwise buys one a night."
ruling "Our addition: animals pay the hunter their bounty. The text only allows the attack, and the hunter could hardly afford to win."
