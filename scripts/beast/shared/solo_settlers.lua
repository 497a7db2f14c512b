-- Settlers as the only opponents of a lone Beast. They act one by one, and wander by the movement deck.
-- Requiring it seats the Beast and their side, adds that deck, and drops the draft.

local automata = require "beast.shared.automata"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local events = require "stdlib.events"
local movement_deck = require "beast.shared.movement_deck"
local unplayed_side = require "beast.shared.unplayed_side"

local solo_settlers = {}

seating { seat "beast" { beast } }
drop_step "Deal"
drop_step "Draft"

---Their side, as `unplayed_side.side` gives it.
solo_settlers.side = unplayed_side.side "settlers"

---A settler takes its action. The rules that run `after` this say what that is.
solo_settlers.action = events.new("settler_action", { fields = { by = "piece" }, actor = "by" })

---A settler has drawn No Movement.
solo_settlers.standstill = events.new("standstill", { fields = { by = "piece" }, actor = "by" })

step "A settler acts" {
  ---@param me Piece
  run = function(me)
    if me.at then events.raise(solo_settlers.action, { by = me }) end
  end,
}

---Inside a function, has each such settler act once the open step is over, from the lowest location up.
---@param which Filter
function solo_settlers.rouse(which)
  for _, place in ipairs(core.places()) do
    for _, it in ipairs(which:keep(core.pieces_in(place, "settler"))) do
      schedule("A settler acts", it)
    end
  end
end

local WANDERING = { name = "Wandering" }
checks.declare("cause", WANDERING.name)

---Inside a function, a settler draws a movement card, and takes that road if there is one.
---@param me Piece
---@return boolean has_moved Whether it now stands on another location.
function solo_settlers.wander(me)
  local exit, from = movement_deck.draw(me), me.at
  automata.step(me, exit, WANDERING)
  if exit == "stay" then events.raise(solo_settlers.standstill, { by = me }) end
  return me.at ~= nil and me.at ~= from
end

ruling "Settlers act one at a time, from the lowest location number up. One with no road in the drawn direction stays."

return solo_settlers
