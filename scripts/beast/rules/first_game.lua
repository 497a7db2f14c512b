-- The rulebook's first game: set characters and hands. Tips explain what the guided hunts leave out.

local checks = require "stdlib.checks"
local lineup = require "beast.rules.lineup"

local CAST = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar" }
local CAST_OF_FOUR = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Varja", hunter3 = "Iona" }
local BEASTS_HAND = { "Charge", "Dash", "Pursuit", "Dark Dealings" }

---@return boolean
local function is_first_game() return game.options.first_game == "yes" end

---@param test (fun(me: Piece): any)?
---@return Condition
local function in_a_first_game(test)
  return condition("it is a first game", function(me) return is_first_game() and (not test or test(me)) end)
end

local function add_hands()
  starting_hands {
    when = in_a_first_game(),
    beast = BEASTS_HAND,
    hunter1 = { "Incite", "Rush", "Prowl", "Hidden Passage" },
    hunter2 = { "Adapt", "Bolster", "Haste", "Avarice" },
  }
  starting_hands {
    when = in_a_first_game(function() return game.players == 4 end),
    beast = BEASTS_HAND,
    hunter1 = { "Incite", "Rush", "Hidden Passage" },
    hunter2 = { "Adapt", "Haste", "Avarice" },
    hunter3 = { "Bolster", "Prowl", "Dark Rituals" },
  }
end

local function add_tips()
  local always = in_a_first_game()
  tip "You are the Beast" {
    on = "step",
    when = in_a_first_game(function() return game.phase == "setup" end),
    text = "You win by killing settlers: the farmers and nobles who stand in the settlements. They find your trail "
      .. "wherever they stand, as hunters do. Begin with two secret steps.",
  }
  tip "You are a hunter" {
    on = "choice",
    when = in_a_first_game(function() return game.phase == "setup" end),
    text = "The Beast is after the settlers: the farmers and nobles who stand in the settlements. Kill it, or keep "
      .. "enough of them alive until the last night. Spread out to guard them.",
  }
  tip "A trap has been set" {
    on = "turn",
    when = in_a_first_game(function(me) return me.role == "beast" and game.traps[1] end),
    text = "If you are revealed in that zone, on the habitat that the hunters chose, it springs before your attack "
      .. "lands. It may wound you. The list of players shows the zone of each trap.",
  }
  tip "A watchtower" {
    on = "turn",
    when = in_a_first_game(function() return watchtower:all()[1] end),
    text = "A hunter who stands on a watchtower finds the trails on every location next to it too.",
  }
  tip "Ancient powers" {
    on = "power",
    when = always,
    text = "Each one that you spend adds 1 damage to this attack, and is then gone.",
  }
  tip "Your turn as the Beast" {
    on = "turn",
    when = in_a_first_game(function(me) return me.role == "beast" end),
    text = "Play up to one red and one blue card. Each attack deals 1 damage and reveals "
      .. "you, and settlers heal at night, so finish a kill within one day.",
  }
  tip "Your turn as a hunter" {
    on = "turn",
    when = in_a_first_game(function(me) return me.role == "hunter" end),
    text = "Play up to one red and one blue card. Walk where the Beast may be to find trails, and stay close to the "
      .. "settlers. Keep Hunt until you think that you stand on the Beast.",
  }
  tip "Ending the day" {
    on = "turn",
    when = in_a_first_game(function(me) return me.hand.size <= 4 end),
    text = "The day ends when everyone passes in a row. You may pass only if nobody holds fewer action cards than you. "
      .. "To be rid of one, play it and skip its effects, or discard it to flee.",
  }
  tip "The draft" {
    on = "draft",
    when = always,
    text = "Keep a card, and the rest go to the next player. Each has a half for hunters and a half for the Beast, so "
      .. "what you keep, the other side cannot have.",
  }
  tip "Items" {
    on = "item",
    when = always,
    text = "An item is played once, like any card of its colour, and can be kept overnight. Some cost grudges.",
  }
  tip "Talents" {
    on = "talent",
    when = always,
    text = "A talent is played once, like any card of its colour, and can be kept overnight. Some cost grudges.",
  }
  tip "Reactions" {
    on = "reaction",
    when = always,
    text = "You are asked whenever you might hold this card, so that being asked tells the others nothing.",
  }
  tip "Traps" {
    on = "habitat",
    when = always,
    text = "A trap springs when the Beast is revealed in its zone, on its habitat. The Beast is told only the zone.",
  }
  tip "Upgrades" {
    on = "upgrade",
    when = always,
    text = "Spend grudges on upgrades now, or keep them: some items and talents cost grudges too.",
  }
end

---Adds the option `first_game`. With `yes`, the characters and the first day's cards are those of the rulebook's first
---game, and each player gets tips.
function offer_first_game()
  checks.at_top "offer_first_game"
  option "first_game" {
    text = "the rulebook's first game, with set characters, no first draft, and tips",
    choices = { "no", "yes" },
    default = "no",
  }
  function lineup.preset(slot) return is_first_game() and (game.players == 4 and CAST_OF_FOUR or CAST)[slot] or nil end
  add_hands()
  add_tips()
end
