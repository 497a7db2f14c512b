-- Summons that fight on after their Beast's death. Requiring it gives a dead Beast's player a turn to direct them.

local core = require "stdlib.core"
local choosing = require "beast.rules.choosing"
local events = require "stdlib.events"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local summoning = require "beast.rules.summoning"

local CAUSE = { name = "Leaderless summons" }

---@param me Piece
local function direct_summons(me)
  local waiting = summoning.of(me)
  if not waiting[1] or core.count(me.hand, "action") == 0 then return end
  local words = "discard which card to activate them all?"
  local card = hands.choose(me, core.cards(me.hand, "action"), words, { name = CAUSE.name, optional = true })
  if not card then return end
  hands.discard(me, card)
  game.passes, game.active = 0, me
  while waiting[1] do
    local next_up = assert(choosing.one(me, waiting, "which summon acts next?", CAUSE))
    activate.run(next_up, CAUSE)
    waiting = lists.filter(waiting, function(it) return it ~= next_up and it.at end)
  end
  game.active = nil
end

step "Turn" {
  text = "a dead Beast places no summons, but its player may discard an action card to activate those that are left",
  ---@param player Piece
  run = function(player)
    if player.dead then return direct_summons(player) end
    if not events.raise(turn_start, { by = player }) then return end
    core.schedule("Choose what to do", { red = 0, blue = 0 })
    core.schedule "End the turn"
  end,
}

return {}
