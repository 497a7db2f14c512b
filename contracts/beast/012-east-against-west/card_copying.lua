-- Playing a card's effect while the card stays in hand.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local playing = require "beast.rules.playing"

local copying = {}

---An effect: show an action card of your hand to all, and resolve your half of it. You keep the card.
copying.action_in_hand = effects.new {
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
    core.log("{1} shows {2}, and copies it.", me, copied)
    playing.resolve(me, copied)
  end,
}

return copying
