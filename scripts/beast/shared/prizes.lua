-- More effects for `setup`, rewards and rules to give.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local towers = require "beast.rules.towers"
local upgrades = require "beast.rules.upgrades"
local walking = require "beast.rules.walking"

local prizes = {}

---@param decider Piece
---@param taker Piece
---@param left integer
---@param cause Cause
---@return integer
local function ask_share(decider, taker, left, cause)
  local options = {}
  for count = 0, left do
    local label = text.count(count, "grudge")
    options[count + 1] = { id = "give-" .. count, label = label, count = count, declines = count == 0 }
  end
  local words = ("%s to divide: how many for %s?"):format(text.count(left, "grudge"), taker.name)
  local query = { kind = "share", text = choosing.text, words = words, cause = cause, options = options, public = true }
  return asking.ask(decider, query).count
end

---An effect: these figures divide so many grudges. The first names each share, and the last gets what is left.
---@param takers Filter
---@param count integer
---@return Effect
function prizes.divide_grudges(takers, count)
  takers = filters.from(takers, "piece", "`divide_grudges`")
  checks.count(count, "`divide_grudges`")
  return effects.new {
    text = ("%s divide %s as they like"):format(takers.many, text.some(count, "grudge")),
    asks = true,
    for_nobody = true,
    run = function(me, cause)
      local all, left = takers:all(me), count
      for nth, taker in ipairs(all) do
        local share = nth == #all and left or ask_share(all[1], taker, left, cause)
        figures.earn(taker, share)
        left = left - share
      end
    end,
  }
end

---An effect: draw so many items or talents from their deck, and discard one of them.
---@param count integer
---@param deck "item"|"talent"
---@return Effect
function prizes.draw_and_discard(count, deck)
  checks.count(count, "`draw_and_discard`")
  if deck ~= "item" and deck ~= "talent" then checks.fail '`draw_and_discard` needs "item" or "talent".' end
  local draw = (deck == "item" and random_items or random_talents)(count)
  return effects.new {
    text = ("draw %s and discard one of them"):format(text.some(count, deck)),
    asks = true,
    run = function(me, cause)
      local held = core.cards(me.hand)
      draw.run(me, cause)
      local drawn = lists.filter(hands.of(me), function(card) return not table.find(held, card) end)
      local card = drawn[1] and hands.choose(me, drawn, "discard which?", { name = cause.name })
      if card then hands.discard(me, card) end
    end,
  }
end

local one_item, one_talent = items(1), talents(1)

---An effect: a hunter gains an item, and a Beast a talent.
prizes.item_or_talent = effect(
  "gain an item (a Beast: a talent)",
  function(me, cause) return (me.role == "beast" and one_talent or one_item).run(me, cause) end
)
prizes.item_or_talent.asks = true

---An effect: unlock all your upgrades for nothing, the dearest first.
prizes.every_upgrade = effect("unlock every upgrade", function(me)
  local all = upgrades.of[me.kind]
  for nth = #all, 1, -1 do
    upgrades.grant(me, all[nth].name)
  end
end)

---An effect: each such piece that is dead is replaced by an unhurt one, where it started the game.
---@param which Filter
---@return Effect
function prizes.repopulate(which)
  which = filters.from(which, "piece", "`repopulate`")
  return effect(("replace every dead %s"):format(which.one), function(me, cause)
    for _, it in ipairs(which:keep(core.all_pieces "dead", me)) do
      it.dead, it.wounds = false, 0
      core.put(it, it.origin)
      core.log("A new {1} appears on {2}.", it.name, it.at)
      events.raise(placement, { of = it, at = it.at, with = cause.name })
    end
  end)
end

---For the `run` of a rule before a move: it may go on for one more step, by any road.
---@param it table
function prizes.extra_step(it)
  walking.finish_with(it, function()
    local gait, cause = { steps = 1, up_to = true }, { name = "Extra step" }
    -- The extra step raises no event, so that rules about moves see one longer move.
    local extra = { by = it.by, chooser = it.chooser, with = it.with, steps = 1, gait = gait, cause = cause }
    move.happens(extra)
    it.steps = it.steps + extra.steps
  end)
end

---An effect for a hunter: place a watchtower on one such location, up to so many steps away.
---@param steps integer
---@param where Filter
---@return Effect
function prizes.watchtower_within(steps, where)
  return effects.new {
    text = ("place a watchtower up to %s away, on %s"):format(text.count(steps, "step"), text.a(where.one)),
    asks = true,
    on_map = true,
    run = function(me, cause)
      local site = choosing.one(me, where:keep(core.within(me.at, steps), me), "place a watchtower where?", cause)
      return site ~= nil and towers.build(me, site, cause)
    end,
  }
end

return prizes
