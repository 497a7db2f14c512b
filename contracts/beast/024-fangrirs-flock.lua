contract { game = "beast", number = 24, title = "Fangrir's Flock", map = "Drenched Lands", beast = "Fangrir" }

local hunt_measures = require "beast.shared.hunt_measures"

setup {
  board = { turn_every(either(boar, bear), sheep) },
  beast = { unlock "Natural Instinct", unlock "Culling" },
  each_hunter = { grudges(1) },
}

beast_wins { dead(13, sheep) }
hunters_win { dead(the_beast) }

local stalking, pouncing = mark("stalking"):unlisted(), mark("pouncing"):unlisted()

-- Revealing comes before the target is named, so Fangrir first says which sort she means. She is asked wherever she
-- stands, so being asked tells nothing.
rule "An attack on a sheep does not reveal Fangrir" {
  forbid(attack { by = stalking.pieces, target = being:except(sheep) }),
  forbid(attack { by = pouncing.pieces, target = sheep }),
  -- If an attack finds no target, the mark stays set. The next of these events clears it.
  before = { attack_start { by = beast }, attack { by = beast }, play { by = beast }, turn_end { by = beast } },
  run = function(it, fangrir)
    local is_from_hiding = is(it, attack_start) and fangrir.hidden
    local is_unseen = is_from_hiding and confirm(fangrir, "Attack only sheep, and stay hidden?")
    if is_unseen then it.unseen = true end
    stalking:set(fangrir, is_unseen)
    pouncing:set(fangrir, is_from_hiding and not is_unseen)
  end,
}

local devoured = counter "sheep that Fangrir has killed herself"
rule "Sheep have no bounty, but every third one that Fangrir kills pays her a grudge" {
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
  after = trail_found { at = location_with(flock) },
  gets = { lead(1, flock, 1) },
}

rule "Night 2 counts the searches that reveal Fangrir, and not her own attacks"(hunt_measures.count_searches)

first_night {
  beast = { needs = dead(3, sheep), gets = { grudges(2), summon(1) } },
  each_hunter = { needs = at_least(2, trails_found), gets = { grudges(1) } },
}
second_night {
  beast = { needs = dead(6, sheep), gets = { talents(1), summon(1) } },
  each_hunter = { needs = at_least(2, hunt_measures.successful_searches), gets = { items(1), grudges(1) } },
}
third_night {
  beast = { needs = dead(10, sheep), gets = { talents(1), summon(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { items(1), grudges(1) } },
}
final_night { winner = hunters }

ruling "Sheep that wolves kill count for the win and the nights, but not towards a grudge. That count runs all game."
ruling "Night 1 counts every trail found so far, even those that a reveal has cleared."
ruling "A settlement that has been transformed is none, so Fangrir and wolves can enter it."
ruling "Sheep both set off Flare and can be moved by it. They do not uncover trails."
