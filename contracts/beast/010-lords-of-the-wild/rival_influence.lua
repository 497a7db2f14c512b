-- Wild animals that the Beasts steer from afar, that a basilisk can lay low, and that come back from a limited stock.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summoning"
local things = require "stdlib.things"
local zones = require "beast.rules.zones"

local influence = {}

---@class Piece
---@field laid_low boolean It loses its next chance to act.

things.fields("piece", { laid_low = false })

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

---An effect: each such piece in a zone that is not yours may move 1 or attack, as you decide.
---@param which Filter
---@return Effect
function influence.over(which)
  return effect(("each %s outside your zone may move 1 or attack"):format(which.one), function(me)
    if not me.at then return false end
    local own = zones.fix(me)
    local waiting = lists.filter(which:all(me), function(it) return lists.without(zones.of(it.at), own)[1] end)
    for _, it in ipairs(lists.filter(waiting, function(other) return other.laid_low end)) do
      it.laid_low, waiting = nil, lists.without(waiting, it)
      core.log("{1} on {2} gets back up.", it, it.at)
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
end

---Petrify reaches such pieces too, and lays them on their side.
---@param which Filter
function influence.petrify(which)
  local gaze = attack(either(pieces.quarry, which):nearby())
  summoning.kind(
    "Raaga",
    "Petrify",
    effects.new {
      text = ("attack a nearby hunter, %s, who loses their next turn"):format(which.one),
      asks = true,
      possible = gaze.possible,
      run = function(me, cause, chosen)
        local target = gaze.run(me, cause, chosen)
        if not target or target.dead then return end
        if target.hand then return lose_next_turn.run(target, cause) end
        target.laid_low = which.test(target, me) and true or nil
      end,
    }
  )
end

display.panel("On their side", function()
  return lists.map(
    core.pieces "laid_low",
    function(it) return { text = ("%s on %d"):format(it.name, it.at.number) } end
  )
end)

---An effect: each empty location where such an animal is printed gets one, while the stock lasts. You choose which
---if it runs short.
---@param kind Filter
---@param stock integer How many there are in all. Dead ones do not go back to it.
---@return Effect
function influence.restock(kind, stock)
  local name = pieces.kind_of(kind, "`influence.restock`")
  local lair = any_place:that(
    "",
    function(it) return board.places[it.number].piece == name and core.count_in(it) == 0 end
  )
  return effect(("put a %s on each empty location that shows one"):format(name), function(me, cause)
    for left = stock - #core.all_pieces(name), 1, -1 do
      local empty = lair:all()
      local where = #empty > left and choosing.one(me, empty, ("put a %s where?"):format(name), cause) or empty[1]
      if where then board.add(name, where, nil, cause) end
    end
  end)
end

---An effect: a location gets a random habitat that is neither a settlement nor any Beast's.
---@param where string|integer
---@return Effect
function influence.neutral_habitat(where)
  return effect(("%s gets a random wild habitat that is no Beast's"):format(where), function(_, cause)
    local free = { "forest", "swamp", "caves" }
    for _, it in ipairs(game.order) do
      free = lists.without(free, it.habitat)
    end
    local into = free[free[2] and roll(#free) or 1]
    if into and events.raise(habitat_change, { at = place(where), into = into, with = cause.name }) then
      core.log("{1} becomes {2}.", place(where), into)
    end
  end)
end

return influence
