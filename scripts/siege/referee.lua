-- The referee's overrides.

local commands = require "stdlib.commands"
local core = require "stdlib.core"
local grid = require "siege.rules.grid"
local health = require "siege.rules.health"
local lists = require "stdlib.lists"

commands.add {
  usage = "move PIECE NODE",
  text = "put a piece, such as hunter-a or cannon-18, on a node",
  overrule = function(words) core.put(commands.thing(words[1], core.pieces(), "piece"), commands.place(words[2])) end,
}

commands.add {
  usage = "face DIRECTION",
  text = "turn the monster, as in face north-east",
  overrule = function(words) game.monster.facing = commands.thing(words[1], lists.keys(grid.headings), "direction") end,
}

commands.add {
  usage = "health PIECE N",
  text = "set the health of a hunter or the monster",
  overrule = function(words)
    local target =
      commands.thing(words[1], lists.extend(core.pieces "hunter", core.pieces "monster"), "hunter or monster")
    local wanted = commands.number(words[2])
    health.lose(target, target.health - wanted, nil, "the referee")
    if wanted > 0 then target.health = wanted end
  end,
}
