-- Drawing several items or talents, of which one is not kept.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local draw_and_discard = {}

---@param draw Effect
---@param these string
---@return Effect
local function all_but_one(draw, these)
  return effects.new {
    text = ("draw %s and discard one of them"):format(these),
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

---An effect: draw so many items from the deck, and discard one of them.
---@param count integer
---@return Effect
function draw_and_discard.items(count)
  return all_but_one(random_items(count), text.some(checks.count(count, "`items`"), "item"))
end

---An effect: draw so many talents from the deck, and discard one of them.
---@param count integer
---@return Effect
function draw_and_discard.talents(count)
  return all_but_one(random_talents(count), text.some(checks.count(count, "`talents`"), "talent"))
end

return draw_and_discard
