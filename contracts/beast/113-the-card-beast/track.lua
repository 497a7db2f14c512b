-- The track of face-down movement cards. Nobody knows them, so each is drawn only as it is turned up.

local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"
local movement_deck = require "beast.shared.movement_deck"
local quarry = require "quarry"

local track = {}

local face_down = counter "cards on the track"
local last_lead = counter("last day with a lead"):unlisted()

movement_deck.show_held "Turned up, from the last"

track.larder = counter "health on the Beast's board"

local function note_lead() last_lead:set(game.round) end

track.is_cold = condition(
  "today the hunters have found no trail, and the Beast has not been in the open",
  function() return last_lead:value() < game.round end
)

---The Beast lurks on a place, and leaves a trail there.
---@param me Piece
---@param where Place
local function slip_to(me, where)
  core.reveal(me)
  core.put(me, where)
  hiding.lurk(me)
  trigger(trail_found, { of = me, at = where })
end

---@param spot Place
---@return number
local function steps_to_settler(spot) return automata.distance(spot, settler:all()) end

local summon_site = your_habitat:nearby():with_least(steps_to_settler)
local furthest_summon = summons:with_most(function(it) return steps_to_settler(it.at) end)

---@param me Piece
local function place_a_summon(me)
  local where = me.summon_kind and quarry.tie(summon_site:all(me), "where is the summon placed?")
  if not where then return end
  if #summons:all() < me.summon_count then
    create(summons, where, "Tracking", me)
  else
    send(assert(quarry.tie(furthest_summon:all(), "which summon moves?")), where, "Tracking")
  end
end

---@param me Piece
local function feed(me)
  local victim = quarry.weakest(either(animal, settler):here(), me)
  if victim then
    track.larder:add(victim.printed_health)
    put_to_death(victim, me)
  end
  place_a_summon(me)
end

---Resolves cards of the track until one leaves a trail.
---@param me Piece
local function follow(me)
  while face_down:value() > 0 do
    local card = movement_deck.held()[face_down:value()] or movement_deck.draw()
    if movement_deck.held()[face_down:value()] then movement_deck.discard(card) end
    face_down:add(-1)
    local to = automata.destination(me.at, card)
    if to then
      note_lead()
      return slip_to(me, to)
    end
    feed(me)
  end
end

track.expose = effect("resolve the whole track, and be revealed", function(me, cause)
  while face_down:value() > 0 do
    follow(me)
  end
  give(me, reveal(), cause.name)
end)

---@param me Piece
function track.escape(me)
  announce("{1} escapes.", me)
  local card
  repeat
    card = movement_deck.draw()
  until card ~= "stay"
  face_down:add(6)
  local to = automata.destination(me.at, card)
  if to then return slip_to(me, to) end
  hiding.lurk(me)
  feed(me)
  follow(me)
end

step "Opening moves" {
  text = "7 random movement cards lie face down on the track, which starts on the centre",
  run = function()
    face_down:set(7)
    hiding.lurk(the_beast:first())
  end,
}

rule "A hunter who enters the centre, and later the newest trail, turns up the next card, which places a trail. For No Movement or a missing road, the Beast takes an animal or settler there onto its board and summons nearby, as close to a settler as it can (with all out, the furthest from one moves), and another card follows" {
  after = arrival { of = hunter },
  when = function(it) return it.at == the_beast:first().at end,
  run = function() follow(the_beast:first()) end,
}
rule "A search finds the Beast on the newest trail, once no card is left on the track" {
  instead_of = search,
  when = face_down:reaches(1),
  run = function(it) announce("{1} searches {2} and finds nothing.", it.by, it.at) end,
}
rule "A day on which the Beast is in the open needs no new trail" {
  after = { dawn, reveal },
  unless = there_is(the_beast:hidden()),
  run = note_lead,
}

local peek = effect("turn up the last card of the track", function(me, cause)
  local count = cause.name == "Seer" and holds(has_upgrade "Soothsayer", me) and 2 or 1
  movement_deck.draw_up_to(math.min(count, face_down:value()))
end)

card "Seer" { gets = peek }
card "Unearth" { hunter = in_any_order(peek, grudges(1)) }

ruling "The Beast's figure marks the newest trail. A hunter who already stands there must enter it anew."
ruling "The Beast takes the weakest piece there, which counts as killed. A summon needs the Beast's habitat. Settlers and watchtowers turn up no cards."

return track
