-- The rewards.

local two_sheep, five_sheep = at(settlement, 2, sheep), at(settlement, 5, sheep)
local mixed_herd = all_of(at(settlement, 3, sheep), at(settlement, 1, boar))

local HUNTERS_GET = { { transform(your_location), items(1) }, { may(build_watchtower), move_up_to(2) } }

first_night {
  beast = { needs = two_sheep, gets = { summon(1), talents(1) } },
  each_hunter = { needs = two_sheep, gets = HUNTERS_GET[1] },
}
second_night {
  beast = { needs = mixed_herd, gets = { summon(1), grudges(1), talents(1), move_up_to(2) } },
  each_hunter = { needs = five_sheep, gets = HUNTERS_GET[2] },
}

rule "The settlers get the hunters' rewards too, the nobles last" {
  after = reward,
  when = function(it) return it.to == table.remove(hunter:keep(game.order)) end,
  run = function(it) give(noble, HUNTERS_GET[it.night], { name = "Reward", optional = true }) end,
}

ruling "For a reward, it is enough that the animals have been in settlements together at some time."
ruling "Rewards count the animals in all settlements together."
