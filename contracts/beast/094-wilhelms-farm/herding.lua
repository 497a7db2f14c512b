-- How Wilhelm and the hunters bring the sheep home.

local escorting = require "beast.shared.escorting"
local reviving = require "beast.shared.reviving"

local kind = piece "Wilhelm" { like = farmer, health = 4, icon = "pitchfork" }
-- This finds him even if Heroic Speech has made him a noble.
local wilhelm = settler:from("Vintervik"):called("Wilhelm", "Wilhelm")

local drive = effect("move Wilhelm 1, and 1 more for every 4 sheep that he took along", function(me, cause)
  local drover = wilhelm:first()
  if not drover then return end
  drover.load = 0
  give(me, lead(1, wilhelm, 1), cause)
  if drover.load >= 4 then give(me, lead(1, wilhelm, math.floor(drover.load / 4)), cause) end
end):skippable()

rule "Wilhelm has 4 health" { health { of = wilhelm, is = 4 } }
rule "A hunter who plays a red card may first move Wilhelm 1, and 1 more for every 4 sheep that he takes on that step" {
  before = play { by = hunter, card = red_card },
  gets = { may(drive) },
}
rule "On each step, Wilhelm may take any number of sheep along" {
  after = arrival { of = wilhelm },
  run = escorting.may_carry(math.huge, sheep, hunters),
}
local carry_two = escorting.may_carry(2, sheep)
rule "On each step or jump, a hunter may take up to 2 sheep along" {
  after = arrival { of = hunter },
  when = function(it) return it.from and it.with ~= "Beastly Tongue" end,
  -- `may_carry` ignores jumps, so this one is passed to it as a step.
  run = function(it) carry_two { of = it.of, from = it.from, at = it.at, with = it.with, walked = true } end,
}
step "Wilhelm returns" {
  after = "Healing",
  text = "if he is dead at night, he comes back on a settlement that the hunters choose",
  run = function()
    local fallen = reviving.fallen(wilhelm)[1]
    local home = fallen and ask(hunters, "Where does Wilhelm return?", settlement)
    if home then reviving.revive(fallen, home) end
  end,
}

ruling "Any red card moves Wilhelm, before its effect, wherever its player stands. Whoever Bolgin pulls takes no sheep along."

return { kind = kind, wilhelm = wilhelm }
