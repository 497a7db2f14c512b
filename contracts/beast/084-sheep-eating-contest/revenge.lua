-- Playing as the animals: a mode of its own, and what follows a contest that nobody has won.

local contest = require "team_contest"
local partisan = require "beast.shared.partisan_cards"
local revolt = require "animal_revolt"

local DAYS = 4
local foe = either(settler, hunter, beast)

step "Play as the animals" {
  after = "Place the hunters",
  run = function()
    if game.options.mode == "animals" then revolt.begin() end
  end,
}
rule "In the revenge, all play together. Each turn is taken by any one animal, with the cards of its player" {
  before = turn_start { by = revolt.herd },
  run = revolt.pick_animal,
}
rule "An animal uses either half of an action card. On the hunters' half, “hunter” then means an animal" {
  before = play { by = animal, card = action_card },
  run = revolt.pick_half,
  card_half { by = either(animal, revolt.herd), is = function(it) return it.by.animal_half end },
}
partisan.action_cards(revolt.own_kind)
rule "An animal starts the revenge unhurt and with its bounty in grudges, and its attacks deal that much damage" {
  allow(attack { by = animal, target = either(foe, summons) }),
  attack_damage { by = animal, is = function(it) return it.by.printed_bounty end },
}
rule "Our addition: an animal sets no traps" { forbid(play { by = animal, card = trap_card }) }
rule "The animals win once every settler, hunter and Beast is dead" {
  after = death,
  when = function() return revolt.days() and not foe:all()[1] end,
  run = function() contest.everyone_wins "the animals have had their revenge" end,
}
contest.show(number_of(foe:called("foe left", "foes left")), "the revenge", revolt.days)
step "End the revenge" {
  text = "Our addition: nobody wins if the animals have not won in 4 days",
  after = "Nightfall",
  run = function()
    if revolt.days() == DAYS then contest.nobody_wins "the animals have run out of time" end
  end,
}

ruling "In the revenge the figures lose all they hold, and stand still in the open. The mode animals sets them up as usual."
ruling "An animal has no summons or upgrades, moves in the open, and transforms locations into forest."
