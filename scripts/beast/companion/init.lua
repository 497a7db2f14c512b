-- Beast as a companion for the real board: it referees the map and its secrets, and knows no card.

local companion = require "stdlib.companion"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lineup = require "beast.rules.lineup"
local piles = require "beast.rules.piles"
local preparing = require "beast.rules.preparing"
local waiting = require "beast.rules.waiting"

companion.take_over {
  terms = {
    title = "At the real table",
    lines = {
      {
        lead = "The companion answers:",
        text = "trails, searches, watchtowers, traps, habitats, the movement cards to lay, and where the Beast can be.",
      },
      {
        lead = "It does not enforce:",
        text = "cards, how far one may move, passing, grudges, wounds, upgrades, rewards or who has won. Of the special "
          .. "rules, it keeps only those that always hold on the map, and reminds you of others when their moment comes.",
      },
      { lead = "Tell it:", text = "each piece that moves, comes or dies, and each habitat token and trap." },
    },
  },
  relies_on = { finding_trails, manning, secret_move, no_standing, trail_found, search, reveal, hidden_step },
  secret_events = { hidden_step, zone_choice },
}

lineup.objection_to_scripts = "A companion cannot play a side that the contract's script runs. Play it with --table."

preparing.hand_out_only(function(part) return not waiting.is_placeless(part) end)

-- With empty decks, nothing in a contract's setup can deal a card.
step "Put the cards away" {
  after = "Shuffle the decks",
  run = function()
    local away = core.add_pile("cards on the real table", false)
    for _, deck in ipairs { "action", "item", "talent" } do
      decks.move_all(piles.deck(deck), away)
    end
  end,
}

rule "Upgrades are bought on the real table" { forbid(purchase), when = function() return game.phase == "setup" end }

rule "Attacks, wounds and grudges stay on the real table" { forbid(attack), forbid(damage), forbid(earning) }

require "beast.companion.days"
require "beast.companion.screen"
