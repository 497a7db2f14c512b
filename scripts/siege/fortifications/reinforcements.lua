-- Reinforcements: weak hunters who never move, and attack the monster from where they stand.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "siege.data"
local filters = require "stdlib.filters"
local grid = require "siege.rules.grid"
local health = require "siege.rules.health"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local works = require "siege.fortifications.works"

local HELP = data.fortifications.reinforcements

things.kind("piece", "reinforcement", { reinforcement = true, prey = true, health = 1, glyph = "r", colour = "cyan" })
checks.declare("cause", "the reinforcements")

---One of the tokens that the reinforcements bring.
reinforcement = filters.tagged("piece", "reinforcement")

works.design {
  kind = "reinforcements",
  glyph = "r",
  ruling = "Reinforcements arrive around the hunter who draws their card, or around the first hunter if they are ready from the start. They never move or dodge, and losing one is no faint.",
  text = (
    "%d tokens arrive within %d of the hunter; the monster may target them, and any damage removes one; at the end "
    .. "of its turn it loses %d health for each within %d"
  ):format(HELP.tokens, HELP.arrive_within, HELP.damage, HELP.range),
  site = function() return nil end,
}

---Adds reinforcements, who arrive around the hunter who draws their card: `reinforcements {}`.
---@param parts { ready: boolean? }
function reinforcements(parts) works.plan("reinforcements", parts, {}) end

rule "Reinforcements arrive around the hunter who calls them" {
  after = readying { of = "reinforcements" },
  run = function(_, me)
    for _ = 1, HELP.tokens do
      local nodes = lists.without(core.within(me.at, HELP.arrive_within), game.monster.at)
      local at = asking.ask(me, { kind = "reinforce", text = "Place a reinforcement where?", options = nodes })
      core.log("{1} arrives on {2}.", core.add_piece("reinforcement", at), at)
    end
  end,
}

rule "Reinforcements suffer no ailments" { forbid(affliction { of = reinforcement }) }

rule "Any damage removes a reinforcement" {
  instead_of = damage { target = reinforcement },
  run = function(it) remove_from_game(it.target) end,
}

rule "Reinforcements near the monster wound it at the end of its turn" {
  after = turn_end { by = the_monster },
  run = function(_, target)
    local near = lists.sum(
      core.pieces "reinforcement",
      function(it) return grid.distance(it.at, target.at) <= HELP.range end
    )
    health.lose(target, near * HELP.damage, nil, "the reinforcements")
  end,
}
