-- How rival Beasts come onto the map, at the start or after a death, and what they start with.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local hands = require "beast.rules.hands"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local preparing = require "beast.rules.preparing"
local summoning = require "beast.rules.summoning"
local zones = require "beast.rules.zones"

local starts = {}

---An effect: a die picks the first player.
starts.random_leader = effect(
  "a random player goes first",
  function(_, cause) go_first.run(game.order[roll(#game.order)], cause) end
)

---Each Beast enters the map and gets its starting goods before the next one does.
function starts.one_by_one()
  drop_step "Hand out the starting goods"
  step "Place the Beasts" {
    run = function()
      for _, player in ipairs(game.order) do
        core.schedule("Enter the map", player)
        preparing.equip(player)
      end
    end,
  }
end

---A location on which no rival Beast stands in the open.
starts.unclaimed = any_place:that(
  "has no rival Beast",
  function(place, you) return not rival:keep(core.pieces_in(place, "beast"), you)[1] end
)

---A location that shares no zone with a rival Beast's marker.
starts.other_zone = any_place:that("is in no rival's zone", function(place, you)
  return not lists.find(rival:all(you), function(other)
    return lists.find(zones.of(other.last_seen), function(zone) return core.is(place, zone) end)
  end)
end)

---An effect: place all your summons on your location.
starts.all_summons = effect("place all your summons on your location", function(me, cause)
  while summoning.has_room(me) do
    summoning.place(me, me.at, cause)
  end
end)

---An effect: take a talent from the market, and not from the deck.
starts.face_up_talent = effect("take a face-up talent", function(me, cause)
  local card = hands.choose(me, core.cards(piles.market "talent"), "take which talent?", cause, { public = true })
  if card then events.raise(gain, { by = me, deck = "talent", face_up = true, card = card, with = cause.name }) end
end)

---An effect for a dead Beast: it returns unhurt to such a location.
---@param where Filter
---@return Effect
function starts.respawn(where)
  return effect("return unhurt to " .. where.one, function(me, cause)
    local place = choosing.one(me, where:all(me), "return to where?", { name = cause.name })
    if not place then return false end
    me.dead, me.wounds = false, 0
    jumping.jump(me, place, cause)
  end)
end

return starts
