-- What summons do by day, and in the Evening.

local refitting = require "beast.shared.refitting"
local strikes = require "strikes"

local actions = { move_up_to(2), attack(), strikes.burst }

refitting.beast("Raaga", { summon_actions = actions, summon_glyph = "k" })
refitting.beast("Fangrir", { summon_actions = actions, summon_glyph = "w" })
refitting.beast("Esmeria", { summon_actions = actions, summon_glyph = "c" })

rule "An activated summon moves up to 2, attacks an enemy, settler or animal, or uses Burst: it searches, attacks all of those on its location, and dies" {
  allow(attack { by = summons, target = strikes.victim }),
}
rule "Ancient powers can be spent on a summon's attack, each against one target" {
  before = attack { by = summons },
  run = strikes.lend_powers,
}
rule "A summon's kills pay its Beast" { bounty { by = summons, is = printed_bounty } }

rule "In the Evening, once everyone has passed, all Beasts are revealed" { after = day_end, to = beast, gets = reveal() }
rule "Then all summons at once deal 1 damage to each enemy, settler and animal on their locations, transform those that no rival's summon shares, and die" {
  after = day_end,
  gets = strikes.evening,
}
rule "Nobody wins in the middle of the Evening" {
  forbid(ending_at_once),
  unless = function() return game.active end,
}

ruling "Settlers count among a summon's enemies. A plain attack does not search. The name Burst is ours."
ruling "A kill pays the victim's usual bounty, which is nothing for a Beast or a summon. Evening kills pay too."
ruling "If several players' summons hit one victim in the Evening, the damage lands in turn order, and the last wound takes the kill."
