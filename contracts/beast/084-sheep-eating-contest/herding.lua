-- Hunters who lead animals along.

local lists = require "stdlib.lists"

local has_left = memory "the locations that the move under way has led out of"

-- A Beast's pull or push is no movement of the hunter's.
local OWN_JUMPS = { "Adapt", "Hidden Passage", "Hunter's Passage", "Watchtower Passage" }

---@param me Piece
---@param places Place[]
---@param cause_name string?
local function bring_animals(me, places, cause_name)
  local is_paid = cause_name == "Flee"
  local left = animal:where(function(it) return it.at ~= me.at and table.find(places, it.at) end):all()
  while me.at and (is_paid or me.hand.size > 0) do
    local words = is_paid and "bring which animal along?" or "discard a card, to bring which animal along?"
    local led = choose_one(me, left, words, { optional = true })
    if not led then return end
    if not is_paid then give(me, discard(1)) end
    is_paid, left = true, lists.without(left, led)
    send(led, me.at, cause_name)
  end
end

rule "A hunter who moves or jumps may discard a card, to bring along any animals from the locations left on the way" {
  after = { arrival { of = hunter }, move { by = hunter } },
  run = function(it)
    if is(it, move) then
      local places = has_left:value(it.by) or {}
      has_left:set(nil, it.by)
      bring_animals(it.by, places, it.with or nil)
    elseif it.walked then
      has_left:set(lists.with(has_left:value(it.of) or {}, it.from), it.of)
    elseif it.from and table.find(OWN_JUMPS, it.with) then
      bring_animals(it.of, { it.from }, it.with)
    end
  end,
}

ruling "A hunter who flees brings animals along for the card that was discarded to flee."
