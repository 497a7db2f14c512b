-- Playing as the animals: a mode of its own, and what follows a contest that nobody has won.

local core = require "stdlib.core"
local endings = require "stdlib.endings"
local partisan = require "beast.shared.partisan"
local revolt = require "revolt"

local DAYS = 4

step "Play as the animals" {
  after = "Place the hunters",
  run = function()
    if game.options.mode == "animals" then revolt.begin() end
  end,
}
rule "In the revenge, which follows night 4, all play together as the animals. On your turn, any one animal acts with your cards" {
  before = turn_start { by = revolt.herd },
  run = revolt.pick_animal,
}
rule "In the revenge, an animal uses either half of an action card. On the hunters' half, “hunter” then means an animal" {
  before = play { by = animal, card = action_card },
  run = revolt.pick_half,
  card_half { by = either(animal, revolt.herd), is = function(it) return it.by.animal_half end },
}
partisan.action_cards(revolt.own_kind)
rule "An animal starts the revenge unhurt and with its bounty in grudges, and its attacks deal that much damage" {
  allow(attack { by = animal, target = either(revolt.foe, summons) }),
  attack_damage { by = animal, is = function(it) return it.by.printed_bounty end },
}
rule "Our addition: an animal sets no traps" { forbid(play { by = animal, card = trap_card }) }
rule "In the revenge, all players win once every settler, hunter and Beast is dead" {
  after = death,
  when = function() return revolt.days() and not revolt.foe:all()[1] end,
  run = function() endings.finish_game(core.seats(), "the animals have had their revenge") end,
}
step "End the revenge" {
  text = "nobody wins if the animals have not won in 4 days. This limit is our addition",
  after = "Nightfall",
  run = function()
    if revolt.days() == DAYS then endings.finish_game({}, "the animals have run out of time") end
  end,
}

ruling "In the revenge the figures lose all they hold, and stand still in the open. In the mode animals they are set up as usual, and the revenge begins on day 1."
ruling "An animal has no summons or upgrades, moves in the open, and transforms locations into forest."
