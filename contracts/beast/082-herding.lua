contract { game = "beast", number = 82, title = "Herding", map = "Drenched Lands", beast = "Bolgin" }

local upgrades = require "beast.rules.upgrades"

setup { beast = { random_talents(1), grudges(2) }, each_hunter = { grudges(1) } }
step "Train the hunters" {
  after = "Place the hunters",
  text = "once placed, each hunter may unlock an upgrade for free",
  run = function() give(hunter, free_upgrade(1), { name = "Setup" }) end,
}
rule "An upgrade at setup must be one that costs 2 or less" {
  forbid(purchase),
  when = function(it) return game.phase == "setup" and upgrades.by_name[it.upgrade].cost > 2 end,
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

local stray = either(animal, settler):nearby()
action "Herd" {
  who = hunter,
  takes = "nothing",
  discards = any_card,
  when = at_least(1, number_of(stray)),
  gets = { lead(1, stray, 1) },
}
local weary = mark "weary"
rule "A hunter can Herd only once in a turn" {
  forbid(act { by = weary.pieces, action = "Herd" }),
  after = act { action = "Herd" },
  run = function(_, me)
    weary:set(me, true)
    game.passes = 0 -- An action that takes nothing would leave the turn a pass.
  end,
}
rule "A hunter can Herd again on their next turn" { before = turn_start, run = function(_, me) weary:set(me, false) end }
-- Fleeing takes the whole turn, so the menu is opened again with no room for a card.
local NO_ROOM = { red = 99, blue = 99 }
rule "A hunter can Herd after fleeing too" {
  after = act { by = hunter, action = "Flee" },
  run = function() schedule("Choose what to do", NO_ROOM) end,
}

local lost = counter("settlers who died in Vildmark"):unlisted()
rule "Night 3 goes by where a settler died, not by where they started" {
  after = death { of = settler, at = "Vildmark" },
  run = function() lost:add(1) end,
}
local at_home = settler
  :that("", function(it) return it.at == it.origin end)
  :called("settler at home", "settlers at home")

first_night {
  beast = { gets = { ancient_power(1), grudges(2) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { gets = { one_of(summon(1), random_talents(1)) } },
  each_hunter = {
    needs = at_least(3, number_of(at_home)),
    gets = { grudges(1) },
    team_gets = { pick(1, hunter, build_watchtower) },
  },
}
third_night {
  beast = { needs = dead(1, settler), gets = { ancient_power(1), summon(1) } },
  each_hunter = {
    needs = condition("no settler's death in Vildmark", function() return lost:value() == 0 end),
    team_gets = { turn_one(farmer, noble) },
  },
}
final_night { winner = hunters }

ruling "Our addition: the text gives Bolgin no way to win. She wins with 2 dead settlers, as in The Great Cleansing."
ruling "Her conditions for nights 1 and 2 are blank, so she always gets those rewards."
ruling "A hunter can Herd only on their own turn. It uses no colour slot, and a turn with it is no pass."
ruling "A settler is at home while alive on the location where they started."
