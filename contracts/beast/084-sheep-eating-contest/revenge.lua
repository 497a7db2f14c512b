-- Playing as the animals: a mode of its own, and what follows a contest that nobody has won.

local endings = require "stdlib.endings"
local revolt = require "revolt"

option "revenge_days" { text = "how many days the revenge lasts, or 0 for no limit", default = 4 }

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
require "animal_cards"
rule "An animal starts the revenge unhurt and with its bounty in grudges, and its attacks deal that much damage" {
  allow(attack { by = animal, target = either(revolt.foe, summons) }),
  attack_damage { by = animal, is = function(it) return it.by.printed_bounty end },
}

local SIDE = "The animals"
local avenged = condition(
  "in the revenge, every settler, hunter and Beast is dead",
  function() return game.options.mode ~= "sheep-race" and revolt.days() and not revolt.foe:first() end
)
local first_herd = revolt.herd:where(function(it) return it == game.order[1] end)

side_wins(SIDE) { who = first_herd, avenged, checked = death }

-- An ending names one team, and the players may still sit in several.
rule "When the animals win, all players do" {
  after = death,
  when = avenged,
  run = function()
    endings.finish_game(game.order, "the animals have had their revenge", { ("%s: %s"):format(SIDE, avenged.text) })
  end,
}
step "End the revenge" {
  text = "nobody wins if the animals have not won in 4 days, or in as many as the option revenge_days says",
  after = "Nightfall",
  run = function()
    local limit = game.options.revenge_days
    if limit > 0 and revolt.days() == limit then endings.finish_game({}, "the animals have run out of time") end
  end,
}

ruling "The revenge is the contract played anew, and so has 4 days as well. Nothing else could end one that the animals do not win."
ruling "In the revenge the figures give up all they hold, and stand still in the open. In the mode animals they are set up as usual, and the revenge begins on day 1."
