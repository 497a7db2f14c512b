-- Settlers as the only opponents of a lone Beast. They act one by one, and wander by the movement deck.

local core = require "stdlib.core"
local deck = require "beast.shared.solo_movement_deck"
local display = require "stdlib.display"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local unplayed = require "beast.shared.unplayed_side"
local walker = require "beast.shared.auto_walking"

local settlers = {}

local NAME = "settlers"

seating { seat "beast" { beast } }
drop_step "Deal"
drop_step "Draft"

---Their side, which has `wins` and `reward`.
settlers.side = unplayed.side(NAME)

---Inside a function, their seat.
---@return Seat
function settlers.seat()
  return assert(lists.find(core.seats(), function(chair) return chair.name == NAME end))
end

---For `final_night`: their side wins, whether or not any of them lives.
settlers.as_winner = filters.new {
  class = "piece",
  one = "the settlers",
  many = "the settlers",
  test = function() return true end,
  among = function() return { settlers.seat() } end,
}

---A settler takes its action. The rules that run `after` this say what that is.
settlers.action = events.new("settler_action", { fields = { by = "piece" }, actor = "by" })

---A settler has drawn No Movement.
settlers.standstill = events.new("standstill", { fields = { by = "piece" }, actor = "by" })

---A settler has stepped where its movement card led.
settlers.wandering = events.new("wandering", { fields = { by = "piece", at = "place" }, actor = "by" })

step "A settler acts" {
  ---@param me Piece
  run = function(me)
    if me.at then events.raise(settlers.action, { by = me }) end
  end,
}

---Inside a function, has each such settler act once the open step is over, from the lowest location up.
---@param which Filter
function settlers.rouse(which)
  for _, place in ipairs(core.places()) do
    for _, it in ipairs(which:keep(core.pieces_in(place, "settler"))) do
      schedule("A settler acts", it)
    end
  end
end

---Inside a function, a settler draws a movement card, and takes that road if there is one.
---@param me Piece
function settlers.wander(me)
  local exit, from = deck.draw(me), me.at
  walker.step(me, exit, {})
  if exit == "stay" then events.raise(settlers.standstill, { by = me }) end
  if me.at and me.at ~= from then events.raise(settlers.wandering, { by = me, at = me.at }) end
end

---Declares a mark for settlers, and lists those that have it on the screen.
---@param name string An adjective, such as "cursed".
---@return Mark
function settlers.mark(name)
  local declared = mark(name)
  display.panel(text.capital(name), function()
    return lists.map(
      declared.pieces:all(),
      function(it) return { text = ("%s on %d"):format(it.name, it.at.number) } end
    )
  end)
  return declared
end

ruling "Settlers act one at a time, from the lowest location number up. One with no road in the drawn direction stays."

return settlers
