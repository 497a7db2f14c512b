-- A Beast that cannot stand still. Each of its steps is checked for trails, which keeps the number of leads small.

local core = require "stdlib.core"
local rules = require "stdlib.rules"

rule "The Beast cannot use No Movement" {
  forbid(laying { by = beast, exit = "stay" }),
  after = hidden_step { by = beast },
  run = function(it) core.bar(it.by, "stay", core.places()) end,
}

local TOGETHER = "A hidden move's trails appear together, once it is over"
local look_for_trails = rules.response(TOGETHER)

drop_rule(TOGETHER)

rule "Trails appear after each of the Beast's steps" { after = hidden_step { by = beast }, run = look_for_trails }
