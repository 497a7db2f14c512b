contract { game = "beast", number = 82, title = "Herding", map = "Drenched Lands", beast = "Bolgin" }

setup { beast = { random_talents(1), grudges(2) }, each_hunter = { grudges(1) } }
step "Train the hunters" {
  after = "Place the hunters",
  text = "once placed, each hunter may unlock an upgrade for free",
  to = hunter,
  gets = { free_upgrade(1):titled "Setup" },
}
rule "An upgrade at setup must be one that costs 2 or less" {
  forbid(purchase),
  when = function(it) return game.phase == "setup" and printed_cost(it.upgrade) > 2 end,
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

local stray = either(animal, settler):nearby()
action "Herd" {
  who = hunter,
  takes = "nothing",
  once_a = "turn",
  discards = any_card,
  when = there_is(stray),
  gets = { lead(1, stray, 1) },
}
-- An action that takes nothing would leave the turn a pass.
rule "A turn in which a hunter herds is no pass" { after = act { action = "Herd" }, run = function() game.passes = 0 end }
-- Fleeing takes the whole turn, so the menu is opened again with no room for a card.
local NO_ROOM = { red = 99, blue = 99 }
rule "A hunter can Herd after fleeing too" {
  after = act { by = hunter, action = "Flee" },
  run = function() schedule("Choose what to do", NO_ROOM) end,
}

local lost = tally("deaths of settlers in Vildmark", death { of = settler, at = "Vildmark" })
local at_home = settler:where(function(it) return it.at == it.origin end):called("settler at home", "settlers at home")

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
  each_hunter = { needs = at_most(0, lost), team_gets = { turn_one(farmer, noble) } },
}
final_night { winner = hunters }

ruling "Our addition: the text gives Bolgin no way to win. She wins with 2 dead settlers, as in The Great Cleansing."
ruling "Her conditions for nights 1 and 2 are blank, so she always gets those rewards."
ruling "A hunter can Herd only on their own turn. It uses no colour slot, and a turn with it is no pass."
ruling "A settler is at home while alive on the location where they started."
ruling "Night 3 goes by where a settler died, not by where they started."
