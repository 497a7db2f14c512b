-- A free-for-all that goes on after a player has died. Requiring it leaves the dead, and any seat without a
-- figure, out of the draft, which then follows the plan for as many players as are alive.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local drafting = require "beast.rules.draft"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summons"

local last_alive = {}

---Inside a function, the players who are alive, in turn order.
---@return Piece[]
function last_alive.players()
  return lists.filter(game.order, function(player) return not player.dead end)
end

---A condition: you are alive, and no other player is.
last_alive.is_you = conditions.new {
  text = "all other players are dead",
  changes_on = { death },
  holds = function(you)
    local living = last_alive.players()
    return living[1] == you and not living[2]
  end,
}

---An effect for a dead Beast: its summons leave the map, and it gives up its cards and ancient powers.
last_alive.drop_out = effect("drop out", function(me)
  for _, card in ipairs(core.cards(me.hand)) do
    piles.discard(card)
  end
  for _, it in ipairs(summoning.of(me)) do
    core.put(it, nil)
  end
  me.powers = 0
  core.log("{1} is out of the game.", me)
end)

---The packs of the living, in the order in which they sit.
---@return Pile[]
local function packs_in_play()
  local packs, living = {}, last_alive.players()
  for _, chair in ipairs(core.seats()) do
    if lists.find(living, function(player) return player.seat == chair end) then
      local name = chair.name .. "'s pack"
      table.insert(packs, core.pile(name) or core.add_pile(name, chair))
    end
  end
  return packs
end

step "Deal" {
  run = function()
    local deck, packs = piles.deck "action", packs_in_play()
    local plans = lists.filter(drafting.plans, function(plan) return (plan.players or #packs) == #packs end)
    local plan = plans[#plans] or checks.fail("The contract has no `draft` for %d players.", #packs)
    piles.move_all(piles.discards "action", deck)
    piles.move_all(piles.unused(), deck)
    for _ = 1, plan.deal do
      for _, pack in ipairs(packs) do
        core.draw(deck, pack)
      end
    end
    piles.move_all(deck, piles.unused())
  end,
}

step "Pass the packs" {
  run = function()
    -- The deck is empty and face down, so it can hold one pack while the others move up.
    local spare, packs = piles.deck "action", packs_in_play()
    piles.move_all(packs[#packs], spare)
    for nth = #packs, 1, -1 do
      piles.move_all(packs[nth - 1] or spare, packs[nth])
    end
    core.schedule "Draft"
  end,
}

return last_alive
