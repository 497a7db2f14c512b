-- A scripted Beast that stays put, and whose cards its summons carry out.

local core = require "stdlib.core"
local habitats = require "beast.rules.habitats"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pursuit = require "beast.shared.auto_pursuit"
local walking = require "beast.rules.walking"
local wording = require "beast.rules.wording"

local proxies = {}

---For a rule that runs instead of a move: the summon that is closest to a hunter, and not yet with one, makes it.
---@param it table
function proxies.move(it)
  local proxy =
    pursuit.foremost(lists.filter(core.pieces "summon", function(other) return pursuit.gap(other.at) > 0 end))
  if not proxy then return end
  if not it.gait.carries then return walking.go(proxy, it.gait, it.cause) end
  -- Only a run that carries prey has a `finish`, and that one is bound to the Beast's own location.
  jumping.barge(proxy, it.steps, it.cause, function(entered) habitats.transform(proxy, entered, it.cause) end)
end

---Inside a function, runs another with a dead Beast back on the map, since cards do nothing for a piece that is off it.
---@param me Piece
---@param run fun()
function proxies.with_ghost(me, run)
  me.dead = false
  core.put(me, me.origin)
  run()
  core.put(me, nil)
  me.dead = true
end

---Inside a function, some revealed cards in the order that hurts most: those that only gain, then those that move or summon, then
---those that attack. If a summon is with a hunter already, attacks come before moves.
---@param cards Card[]
---@return Card[]
function proxies.worst_order(cards)
  local in_reach = lists.find(core.pieces "summon", function(it) return pursuit.gap(it.at) == 0 end)
  local function rank(card)
    local words = wording.effect(card, "beast")
    if words:find "attack" then return in_reach and 2 or 4 end
    return (words:find "move" or words:find "summon" or words:find "pull") and 3 or 1
  end
  local ordered = {}
  while cards[1] do
    local first = lists.all_lowest(cards, rank)[1]
    table.insert(ordered, first)
    cards = lists.without(cards, first)
  end
  return ordered
end

return proxies
