-- Wild animals that the Beasts steer from afar, and that a basilisk can lay low.

local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summoning"
local zones = require "beast.rules.zones"

local influence = {}

influence.wild = either(boar, bear)

local laid_low = mark "laid low"

local CAUSE = { name = "Influence", optional = true }
checks.declare("cause", CAUSE.name)

local SUMMONING = { "Adapt", "Animate", "Bolster", "Incite", "Strange Summons" }

---A card that has the summon icon.
influence.summoning_card = any_card:that(
  "has the summon icon",
  function(it) return table.find(SUMMONING, it.name) or it.name:find "^Summon " end
)

---A Beast summons by a card with the summon icon that it has copied, and so has not played.
influence.copied_summon = summon {
  with = function(name)
    return table.find(SUMMONING, name)
      and not lists.find(core.cards(piles.in_play()), function(it) return it.name == name end)
  end,
}

local deed = one_of(move(1), attack())

influence.steer = effect("each boar or bear outside your zone may move 1 or attack", function(me)
  if not me.at then return false end
  local own = zones.fix(me)
  local waiting = lists.filter(influence.wild:all(), function(it) return lists.without(zones.of(it.at), own)[1] end)
  for _, it in ipairs(laid_low.pieces:keep(waiting)) do
    laid_low:set(it, false)
    waiting = lists.without(waiting, it)
    announce("{1} on {2} gets back up.", it, it.at)
  end
  while waiting[1] do
    local chosen = choosing.one(me, waiting, "which animal acts?", CAUSE)
    if not chosen then return end
    chosen.controller = me.controller or me
    deed.run(chosen, CAUSE)
    chosen.controller = nil
    waiting = lists.filter(waiting, function(it) return it ~= chosen and it.at end)
  end
end)

local gaze = attack(either(pieces.quarry, influence.wild):nearby())
local petrify = effects.new {
  text = "attack a nearby hunter, boar or bear, who loses their next turn",
  asks = true,
  possible = gaze.possible,
  run = function(me, cause, chosen)
    local target = gaze.run(me, cause, chosen)
    if not target or target.dead then return end
    if target.hand then return lose_next_turn.run(target, cause) end
    laid_low:set(target, is(target, influence.wild))
  end,
}
summoning.kind("Raaga", "Petrify", petrify)

display.panel("On their side", function()
  return lists.map(laid_low.pieces:all(), function(it) return { text = ("%s on %d"):format(it.name, it.at.number) } end)
end)

return influence
