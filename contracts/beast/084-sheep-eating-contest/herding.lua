-- Hunters who lead animals along.

local choosing = require "beast.rules.choosing"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"

rule "A hunter who moves may discard a card, to bring along any animals from the move's start" {
  before = move { by = hunter },
  after = move { by = hunter },
  run = function(it, me)
    if not rawget(it, "start") then
      it.start = me.at
      return
    end
    local is_paid, left = it.with == "Flee", animal:at(it.start):all()
    while me.at and me.at ~= it.start and (is_paid or me.hand.size > 0) do
      local words = is_paid and "bring which animal along?" or "discard a card, to bring which animal along?"
      local led = choosing.one(me, left, words, { optional = true })
      if not led then return end
      if not is_paid then give(me, discard(1)) end
      is_paid, left = true, lists.without(left, led)
      jumping.jump(led, me.at, { name = it.with or nil })
    end
  end,
}

ruling "A hunter who flees brings animals along for the card that was discarded to flee."
