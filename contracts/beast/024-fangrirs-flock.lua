contract { game = "beast", number = 24, title = "Fangrir's Flock", map = "Drenched Lands", beast = "Fangrir" }

local named_goods = require "beast.shared.named_goods"
local trail_tallies = require "beast.shared.trail_tallies"
local unseen_attacks = require "beast.shared.unseen_attacks"

setup {
  board = { turn_every(either(boar, bear), sheep) },
  beast = { named_goods.upgrade "Natural Instinct", named_goods.upgrade "Culling" },
  each_hunter = { grudges(1) },
}

beast_wins { dead(13, sheep) }
hunters_win { dead(the_beast) }

rule "Fangrir can attack a sheep without being revealed"(unseen_attacks.on(sheep))

local devoured = counter "sheep that Fangrir has killed herself"
rule "Only every third sheep that Fangrir kills pays her a grudge" {
  bounty { victim = sheep, is = 0 },
  after = kill { by = the_beast, victim = sheep },
  run = function(_, fangrir)
    devoured:add(1)
    if devoured:value() % 3 == 0 then give(fangrir, grudges(1)) end
  end,
}
rule "Fangrir and wolves cannot enter a settlement" { forbid(arrival { of = either(beast, wolf), at = settlement }) }
rule "When a wolf dies, Fangrir may move 1" { after = death { of = wolf }, to = the_beast, gets = { may(move(1)) } }

local flock = either(settler, sheep)
card "Flare" {
  trigger = "a trail appears on a settler's or a sheep's location",
  after = trail_found { at = function(spot) return flock:at(spot):all()[1] end },
  gets = { lead(1, flock, 1) },
}

local found_out = counter("searches that found Fangrir"):unlisted()
rule "Night 2 counts the searches that reveal Fangrir, and not her own attacks" {
  before = search { by = hunter },
  run = function(it)
    local fangrir = the_beast:hidden():all()[1]
    if fangrir and disclose(fangrir, function(spot) return spot == it.at end) then found_out:add(1) end
  end,
}

first_night {
  beast = { needs = dead(3, sheep), gets = { grudges(2), summon(1) } },
  each_hunter = { needs = at_least(2, trail_tallies.found), gets = { grudges(1) } },
}
second_night {
  beast = { needs = dead(6, sheep), gets = { talents(1), summon(1) } },
  each_hunter = { needs = found_out:reaches(2), gets = { items(1), grudges(1) } },
}
third_night {
  beast = { needs = dead(10, sheep), gets = { talents(1), summon(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { items(1), grudges(1) } },
}
final_night { winner = hunters }

ruling "Sheep that wolves kill count for the win and the nights, but not towards a grudge. That count runs all game."
ruling "Fangrir may still choose to be revealed when she attacks. Night 1 counts every trail found so far."
ruling "Sheep both set off Flare and can be moved by it. They do not uncover trails."
