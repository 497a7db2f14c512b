contract { game = "beast", number = 30, title = "Race to Ten Grudges", map = "Drenched Lands" }

local join_the_pool = effect("share one pool of grudges", function(me)
  local keeper = hunter:keep(game.order)[1]
  if keeper == me then return end
  keeper.grudges, me.grudges, me.purse = keeper.grudges + me.grudges, 0, keeper
end)

setup {
  beast = { grudges(1), gain_card "Hatred", gain_card "Rage" },
  each_hunter = { join_the_pool:unasked(), random_items(1) },
}

beast_wins { at_least(10, grudges_held) }
hunters_win { at_least(10, grudges_held), dead(the_beast) }

local own_master = hunter:that("is not mesmerised", function(it) return not it.controller end)

rule "Hunters can attack animals, and a kill pays them what it would pay the Beast" {
  allow(attack { by = hunter, target = animal }),
  bounty { by = own_master, victim = animal, is = printed_bounty },
}
rule "The Beast loses 2 grudges whenever it is damaged" { after = damage { to = the_beast }, gets = lose_grudges(2) }
rule "The pool loses 2 grudges whenever the Beast or a summon damages a hunter" {
  after = damage { to = hunter, by = either(beast, summons) },
  gets = lose_grudges(2),
}

drop_rule "A dead hunter loses every card, grudge and ancient power"
rule "A dead hunter loses every card and ancient power, but the pool stays" {
  after = death { of = hunter },
  run = function(_, me)
    give(me, discard_hand)
    me.powers = 0
  end,
}

first_night {
  beast = { needs = at_least(5, grudges_held), gets = { free_upgrade(2) } },
  each_hunter = { needs = at_least(5, grudges_held), gets = { free_upgrade(1) } },
}
final_night { winner = ranked { most(grudges_held) } }

ruling "The 10 grudges must be held at one time, or losing grudges would not matter. A tie on the final night is a draw."
ruling "A hit costs 2 grudges, however much damage it deals. The pool is no one hunter's, so a death does not empty it."
ruling "The text is silent on the Beast's death, so the hunters win by it as usual."
