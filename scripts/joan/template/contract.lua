-- A line that begins with two dashes is a comment. Save this file, and a running game takes up the change.
-- `huntmaster help WORD --game joan` explains any word below. In a game, `areas` lists the map's areas.

contract { game = "joan", title = "My Hunt", map = "Auray", rounds = 4 }

-- The sides, in the order of play, with their units by area.
local french = side "French" { forces = { ["South Field"] = { "Hero", "3 Foot Knights" } }, rally = "South Field" }
local english = side "English" { forces = { ["North Field"] = { "John Chandos", "3 Pikemen" } }, rally = "North Field" }

-- What a destroyed enemy pays: 1 XP for a troop, and 2 for a Character.
rewards { troop, character }

intrigue "Second Wind" { of = english, costs = 2, gets = orders(1) }

-- A special rule. Its name is printed on the card.
rule "Whoever holds the Middle Ground at the end of a round scores 1" {
  after = round_end,
  run = function() give(units_in(place "Middle Ground")[1] or {}, points(1)) end,
}

wins(french) { destroyed(1, named "John Chandos") }
otherwise(ranked { most(score) })

-- Advice for the bots.
heading "Hold the middle" { by = unit, to = "Middle Ground" }
