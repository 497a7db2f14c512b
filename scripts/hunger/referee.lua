-- The referee's overrides.

local commands = require "stdlib.commands"
local core = require "stdlib.core"
local events = require "stdlib.events"
local vampires = require "hunger.rules.vampires"

---@param typed string?
---@return Piece
local function vampire_named(typed) return commands.thing(typed, core.pieces "vampire", "vampire") end

commands.add {
  usage = "move VAMPIRE SPACE",
  text = "push a vampire, such as red, to any space",
  overrule = function(words)
    local me, to = vampire_named(words[1]), commands.place(words[2])
    if not to.castle then me.home = nil end
    events.raise(arrival, { of = me, at = to, pushed = true })
  end,
}

commands.add {
  usage = "points VAMPIRE N",
  text = "set a vampire's points",
  overrule = function(words)
    local me = vampire_named(words[1])
    vampires.score(me, commands.number(words[2]) - me.points, "the referee")
  end,
}
