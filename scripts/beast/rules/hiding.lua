-- Hidden Beasts: searching, revealing, and the clues that others get on the way.
-- Whatever is worked out from a hidden location and then shows on the table must go through here.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local things = require "stdlib.things"

local hiding = {}

---@class Piece
---@field turned_up table<string, string>? The movement cards that lie face up, by their place in the row.
---@field lurking boolean It counts as hidden, though everyone knows where it stands.

things.fields("piece", { turned_up = false, lurking = false })

---Inside a function, works something out from a piece's true location, and lets everyone know the result:
---`disclose(it.by, function(spot) return spot.Vildmark end)`.
---@generic T
---@param who Piece
---@param measure fun(spot: Place): T
---@return T
function disclose(who, measure)
  local answer = checks.sort(measure, "function", "`disclose`")(checks.sort(who, "piece", "`disclose`").at)
  if who.hidden then
    core.confine(who, lists.filter(core.places(), function(spot) return measure(spot) == answer end), true)
  end
  return answer
end

---Inside a function, whether a hidden piece's movement cards have led onto such a location. Everyone learns the answer.
---@param who Piece
---@param where Filter
---@return boolean
function disclose_visit(who, where)
  local _, path = core.walk(checks.sort(who, "piece", "`disclose_visit`"))
  if not who.hidden then return false end
  if checks.sort(where, "filter", "`disclose_visit`"):keep(path, who)[1] then
    -- No clue can say "on one of these at some step". This empty one records that something was disclosed.
    core.confine(who, core.places(), true)
    return true
  end
  local elsewhere = any_place:except(where):all(who)
  for nth in ipairs(path) do
    core.confine(who, elsewhere, true, nth)
  end
  return false
end

---Lets everyone know whether a piece is on one of these places.
---@param who Piece
---@param places Place[]
---@return boolean
function hiding.is_on(who, places)
  local is_there = table.find(places, who.at) ~= nil
  if who.hidden then
    local elsewhere = not is_there
      and lists.filter(core.places(), function(spot) return not table.find(places, spot) end)
    core.confine(who, elsewhere or places, true)
  end
  return is_there
end

---Lets everyone know that a piece is within so many steps of a place.
---@param who Piece
---@param place Place
---@param steps integer
function hiding.is_near(who, place, steps)
  if who.hidden then core.confine(who, steps == 0 and { place } or core.leading_to(place, steps), true) end
end

---The hidden Beasts that an effect of this piece can reach.
---@param actor Piece
---@param cause Cause
---@return Piece[]
function hiding.exposed_to(actor, cause)
  if not affecting_hidden.is_adjusted then return {} end
  return lists.filter(
    core.pieces "beast",
    function(target)
      return target.hidden
        and target.team ~= actor.team
        and questions.answer(affecting_hidden, { by = actor, target = target, with = cause.name })
    end
  )
end

---The pieces on these places that an effect catches. Everyone learns whether it catches a hidden one.
---@param places Place[]
---@param which Filter
---@param actor Piece
---@param cause Cause
---@return Piece[]
function hiding.caught(places, which, actor, cause)
  local found = {}
  for _, place in ipairs(places) do
    lists.extend(found, core.pieces_in(place, "being"))
  end
  for _, target in ipairs(hiding.exposed_to(actor, cause)) do
    if hiding.is_on(target, places) then found[#found + 1] = target end
  end
  return which:keep(found, actor)
end

---The hidden Beasts among those that a filter picks, if a rule lets this effect reach them. Everyone learns who they are.
---@param which Filter
---@param actor Piece
---@param cause Cause
---@return Piece[]
function hiding.reached(which, actor, cause)
  return lists.filter(hiding.exposed_to(actor, cause), function(target)
    return peering.openly(target, function() return which.test(target, actor) and true or false end)
  end)
end

---Hides a Beast or summon where it stands, for all to see.
---@param who Piece
function hiding.lurk(who)
  core.hidden_step(who, "stay", true)
  who.lurking = true
  core.log("{1} hides on {2}.", who, who.at)
end

---Reveals a piece where it is, if it is hidden, or in any case on another place.
---@param who Piece
---@param cause_name string?
---@param place Place?
function hiding.reveal(who, cause_name, place)
  if place or who.hidden then events.raise(reveal, { of = who, at = place or who.at, with = cause_name }) end
end

function reveal.happens(it)
  local exits = core.reveal(it.of)
  core.put(it.of, it.at)
  local has_moved = exits[1] and not it.of.lurking
  it.of.turned_up, it.of.lurking = nil, nil
  for _, token in ipairs(core.pieces "trail") do
    if token.owner == it.of then core.destroy(token) end
  end
  core.log(
    has_moved and "{1} is revealed on {2}. The movement cards were {3}." or "{1} is revealed on {2}.",
    it.of,
    it.at,
    exits
  )
end

function reveal.effect()
  return effects.new {
    text = "reveal yourself",
    on_map = true,
    possible = function(me) return me.hidden end,
    run = function(me, cause) hiding.reveal(me, cause.name) end,
  }
end

---@param searcher Piece
---@return Piece[]
local function hidden_from(searcher)
  local team = searcher.team
  local found = lists.filter(core.pieces "beast", function(other) return other.hidden and other.team ~= team end)
  for _, other in ipairs(core.pieces "lurking") do
    if other.team ~= team and not table.find(found, other) then found[#found + 1] = other end
  end
  return found
end

function search.happens(it)
  local found = lists.filter(hidden_from(it.by), function(other) return hiding.is_on(other, { it.at }) end)
  core.log(found[1] and "{1} searches {2} and finds {3}!" or "{1} searches {2} and finds nothing.", it.by, it.at, found)
  for _, other in ipairs(found) do
    hiding.reveal(other, it.with)
  end
end

function search.effect()
  return effects.new {
    text = "search",
    gist = { deed = "search" },
    on_map = true,
    possible = function(me) return hidden_from(me)[1] end,
    run = function(me, cause)
      hiding.is_near(me, me.at, 0)
      events.raise(search, { by = me, at = me.at, with = cause.name })
    end,
  }
end

---An effect: everyone learns whether each hidden enemy is on such a location, as in `sense(within(2, you))`.
---@param where Filter|string|integer
---@return Effect
function sense(where)
  local places = filters.from(where, "place", "`sense`")
  return effects.new {
    text = "learn whether a hidden enemy is on " .. text.a(places.one),
    gist = { deed = "turn up", count = 1 },
    gain = true,
    on_map = true,
    run = function(me)
      local sensed = peering.picked(me, places)
      for _, quarry in ipairs(hidden_from(me)) do
        local words = hiding.is_on(quarry, sensed) and "{1} senses that {2} is on one of {3}."
          or "{1} senses that {2} is on none of {3}."
        core.log(words, me, quarry, sensed)
      end
    end,
  }
end

---Turns up one movement card of a hidden piece. It stays in the row.
---@param quarry Piece
---@param nth integer
---@return string exit
function hiding.turn_up_card(quarry, nth)
  local exit, shown = assert(core.show_step(quarry, nth, true)), table.clone(quarry.turned_up or {})
  shown[tostring(nth)] = exit
  quarry.turned_up = shown
  core.log("Movement card {1} of {2} is turned up: {3}.", nth, quarry, exit)
  return exit
end

---An effect: turn up the latest movement cards of each hidden enemy. They stay in the row.
---@param count integer
---@return Effect
function turn_up(count)
  checks.count(count, "`turn_up`")
  return effects.new {
    text = "turn up the last " .. (count == 1 and "movement card" or text.count(count, "movement card")),
    gist = { deed = "turn up", count = count },
    gain = true,
    run = function(me, cause)
      local cards = questions.use(how_many, { by = me, with = cause.name, what = "cards", printed = count })
      for _, quarry in ipairs(hidden_from(me)) do
        local last = core.hidden_steps(quarry)
        for nth = math.max(1, last - cards + 1), last do
          hiding.turn_up_card(quarry, nth)
        end
      end
    end,
  }
end

return hiding
