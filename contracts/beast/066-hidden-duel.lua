contract {
  game = "beast",
  number = 66,
  title = "Hidden Duel",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
}

seating { seat "beast1" { beast }, seat "beast2" { beast } }
draft { deal = 6, pick = 2 }

setup {
  board = { add(1, watchtower, settlement), pass_the_lead },
  each_beast = { grudges(1), may(summon(1)) },
}

you_win { dead(rival) }

local fighter = either(beast, summons)

rule "The first player changes every day" {
  before = dawn,
  when = function() return game.round > 1 end,
  gets = { pass_the_lead },
}
rule "Each Beast has half of the 48 movement cards" { supply { of = "movement card", is = 24 } }
rule "Talents are replaced after each turn" { after = turn_end, gets = { refill "talent" } }
rule "Settlers man the watchtowers" { allow(manning { by = settler }) }
rule "Farmers are worth 3 grudges, and nobles 4" {
  bounty { by = beast, victim = farmer, is = 3 },
  bounty { by = beast, victim = noble, is = 4 },
}
rule "On cards, “hunter” means the other Beast and its summons" { allow(counts_as_hunter { piece = enemy }) }
rule "A Beast may reveal itself after each move" { after = move { by = beast }, gets = { may(reveal()) } }
rule "Revealed Beasts and summons uncover the other Beast's trails" {
  allow(finding_trails { by = either(beast:revealed(), summons), of = rival }),
}
rule "Every attack begins with a search" {
  allow(blind_attack { by = fighter }),
  after = attack_start { by = fighter },
  gets = { search() },
}
rule "A summon's own action reaches a hidden Beast" { allow(affecting_hidden { by = summons }) }

first_night { each_beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { summon(2) } } }
second_night { each_beast = { needs = dealt(2, rival), gets = { grudges(3), ancient_power(1) } } }
final_night { winner = ranked { fewest(wounds), most(kills(settler)), most(grudges_held + grudges_invested) } }

ruling "Both Beasts start on the centre. A tie on all three counts is a draw."
ruling "The search is on the attacker's own location, even if the attack has range. It finds only the rival."
ruling "Beasts and summons do not man watchtowers. Dash does not count the Beast that plays it."
ruling "A Beast's own cards see a hidden rival only where it was last seen: Dash counts it there, and none can pull it."
ruling "A Beast that is pulled or pushed is revealed where it lands. So is one that is mesmerised, and it moves in the open."
ruling "The 24 movement cards can be of any direction."
