-- No action card is unused, so what would take one copies a card of the hand instead.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local playing = require "beast.rules.playing"

local copy = effects.new {
  text = "show an action card from your hand and copy its effect",
  asks = true,
  on_map = true,
  possible = function(me) return core.count(me.hand, "action") > 0 end,
  run = function(me, cause)
    if core.count(me.hand, "action") == 0 then return false end
    -- A card that copied itself would never end.
    local held = lists.filter(
      action_card:keep(hands.of(me)),
      function(card) return card.name ~= cause.name and playing.is_playable(me, card) end
    )
    local copied = hands.choose(me, held, "copy which card?", cause)
    if not copied then return false end
    core.move_card(copied, me.hand, true)
    announce("{1} shows {2}, and copies it.", me, copied)
    playing.resolve(me, copied)
  end,
}

local VISIONS = "Tormenting Visions shows and copies an action card of Helga's hand, in place of taking an unused one"
local vision = at_the_price_of(suffer(1), copy)

rule(VISIONS) {
  switched = true,
  after = dawn,
  run = function(_, helga) give(helga, vision, { name = "Tormenting Visions", optional = true }) end,
}
upgrade "Tormenting Visions" {
  text = "after dawn, you may suffer a wound to show an action card from your hand and copy its effect",
  now = must(switch_on(VISIONS)),
}
card "Animate" { hunter = copy, beast = { summon(1), copy } }
