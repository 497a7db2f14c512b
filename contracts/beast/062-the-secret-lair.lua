contract { game = "beast", number = 62, title = "The Secret Lair", map = "Northern Expanse", beast = "Bolgin" }

local lair = secret "Bolgin's lair"
local hide_lair = lair:choose(any_place)

setup {
  beast = { hide_lair, grudges(2), starting_wounds(1), random_talents(2) },
  each_hunter = { grudges(1), random_items(1) },
}

local hits, misses = counter("digs on the lair"):unlisted(), counter("digs elsewhere"):unlisted()

beast_wins { dead(1, hunter), dead(2, settler), misses:reaches(1):called "a hunter digs in the wrong place" }
hunters_win { dead(the_beast), hits:reaches(1):called "the lair is destroyed" }

rule "When Bolgin kills in a swamp, she may summon" {
  after = kill { by = the_beast, at = swamp },
  gets = { may(summon(1)) },
}

local ask_distance = effect("ask how far away the lair is", function(me)
  local steps = lair:disclose(function(spot) return steps_between(spot, me.at) end)
  announce("Steps from the lair to {1}: {2}.", me, steps)
end)
local dig = effect("dig here: if this is the lair the hunters win, and if not the Beast does", function(me)
  local digs = lair:disclose(function(spot) return spot == me.at end) and hits or misses
  digs:add(1)
end)
action "Key" { who = hunter, takes = "blue", discards = blue_card, gets = { one_of(ask_distance, dig) } }

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { hide_lair } },
  each_hunter = { needs = none_dead(settler), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = either(dealt(2, hunters), killed(1, settler)), gets = { ancient_power(1), summon(1) } },
  each_hunter = { needs = either(dealt(2, the_beast), killed(2, polyp)), gets = { free_upgrade(1) } },
}
final_night { winner = the_beast }

local is_in_doubt = condition("the lair may be in several places", function() return lair:suspects()[2] end)
local on_the_lair = condition(
  "you are known to be on the lair",
  function(me) return not holds(is_in_doubt) and lair:suspects()[1] == me.at end
)
hint "Ask until one place is left" { by = hunter, picks = "ask-how-far-away", when = is_in_doubt, worth = 300 }
hint "Asking is worth a blue card" { by = hunter, picks = "Key", when = is_in_doubt, worth = 12 }
hint "Then go there" { by = hunter, wants = on_the_lair, worth = 80 }

ruling "A Key takes the place of a blue card's effect and costs nothing. A trap is not a blue card."
ruling "A polyp's kill in a swamp earns no summon."
ruling "A hunter can dig only on their own location."
ruling "The starting wound was not dealt. On night 1 Bolgin may choose the same lair again."
