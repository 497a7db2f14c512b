contract { game = "beast", number = 23, title = "Bolgin's Belly", map = "Drenched Lands", beast = "Bolgin" }

local belly = pile "Bolgin's belly"
local prey = either(animal, settler)

setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }

beast_wins { belly:has(5, prey) }
hunters_win { dead(the_beast) }

rule "The animals and settlers that Bolgin kills go into her belly" {
  after = kill { by = the_beast, victim = prey },
  run = function(it) belly:add(it.victim) end,
}
rule "Each damage that Bolgin takes costs her one thing from her belly" {
  after = damage { to = the_beast },
  run = function(it)
    for _ = 1, math.min(it.amount, #belly:pieces()) do
      remove_from_game(ask(it.to, "Lose what from your belly?", belly:pieces()))
    end
  end,
}
rule "A polyp's kill of an animal or settler pays Bolgin, but is not swallowed" {
  bounty { by = polyp, victim = prey, is = printed_bounty },
}

first_night {
  beast = { needs = belly:has(1, either(boar, bear)), gets = { ancient_power(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  beast = { needs = belly:has(1, settler), gets = { grudges(2), move_up_to(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), items(1) } },
}
final_night { winner = hunters }

ruling "A kill by Burst is a polyp's kill."
