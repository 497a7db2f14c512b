-- Sheep that Beasts herd and guard, and that bears and settlers take from them.

local asking = require "stdlib.asking"
local automata = require "beast.shared.automata"
local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local rules = require "stdlib.rules"
local text = require "stdlib.text"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"
local walking = require "beast.rules.walking"

local flocks = {}

---@class Piece
---@field meals integer How many sheep it has eaten.
---@field succeeded boolean Another settler has come in the place of this dead one.
---@field set_out Place? Where its move began, until it has chosen whether the sheep there come along.

things.fields("piece", { meals = 0, succeeded = false, set_out = false })

local driven, sheltered = mark("driven"):unlisted(), mark("sheltered"):unlisted()

---@param place Place
---@return Piece[]
local function flock_on(place) return core.pieces_in(place, "sheep") end

---A sheep on your habitat, with you or a summon of yours, and with no enemy.
flocks.controlled = sheep
  :that("", function(it, you)
    local present = core.pieces_in(it.at, "being")
    return core.is(it.at, you.habitat) and friend:keep(present, you)[1] and not enemy:keep(present, you)[1]
  end)
  :called("sheep controlled", "sheep controlled")

---@param name string
---@return boolean
local function is_lasting(name)
  return upgrades.by_name[name].is_rule and not upgrades.by_name[name].text:find "^once" or false
end

---Each Beast on a location may in turn give up a lasting upgrade to save sheep there.
---@param place Place
---@param count integer How many are at stake.
---@return boolean saved
function flocks.protect(place, count)
  for _, guard in ipairs(beast:at(place):keep(game.order)) do
    local options = lists.map(
      lists.filter(guard.upgrades, is_lasting),
      function(name) return { id = text.slug(name), label = name } end
    )
    local words = ("Protect: give up an upgrade to save %d sheep on %s?"):format(count, tostring(place))
    local given = asking.offer(guard, { kind = "upgrade", text = words, options = options, public = true })
    if given then
      guard.upgrades = lists.without(guard.upgrades, given.label)
      rules.switch(given.label, guard, false)
      core.log("{1} gives up {2} to protect the sheep on {3}.", guard, given.label, place)
      return true
    end
  end
  return false
end

---For the `run` of a rule before damage to a sheep. A Burst hits them one by one, but is prevented for all at once.
---@param it { to: Piece, at: Place, amount: integer, with: string|false }
function flocks.shield(it)
  local at_stake = it.with == "Burst" and flock_on(it.at) or { it.to }
  if not is(it.to, sheltered.pieces) and it.amount > 0 and flocks.protect(it.at, #at_stake) then
    for _, saved in ipairs(at_stake) do
      sheltered:set(saved, true)
    end
  end
  if is(it.to, sheltered.pieces) then cancel(it) end
  sheltered:set(it.to, false)
end

---Removes the sheep on a location, unless a Beast protects them.
---@param place Place
---@return integer removed
local function take_flock(place)
  local flock = flock_on(place)
  if not flock[1] or flocks.protect(place, #flock) then return 0 end
  for _, it in ipairs(flock) do
    core.put(it, nil)
  end
  core.log("{2} loses {1} sheep.", #flock, place)
  return #flock
end

---An effect: the sheep that you control are removed.
flocks.scatter = effect("lose the sheep that you control", function(me)
  for _, place in ipairs(core.distinct(lists.map(flocks.controlled:all(me), function(it) return it.at end))) do
    take_flock(place)
  end
end)

---@param from Place
---@param to Place
---@param cause Cause
local function drive(from, to, cause)
  for _, it in ipairs(flock_on(from)) do
    jumping.jump(it, to, cause)
  end
end

local SHEPHERD = { name = "Shepherd" }

---@param mover Piece
---@param from Place
---@return boolean
local function wants_to_drive(mover, from)
  local count = #flock_on(from)
  return count > 0
    and mover.at ~= from
    and confirm(mover, ("bring the %d sheep from %s along?"):format(count, tostring(from)))
end

---Brings the sheep that come along on a move as far as the mover has got. The first call asks whether any do.
---@param mover Piece
function flocks.catch_up(mover)
  local from = mover.set_out
  if from and from ~= mover.at then
    mover.set_out = nil
    for _, it in ipairs(wants_to_drive(mover, from) and flock_on(from) or {}) do
      driven:set(it, true)
    end
  end
  for _, it in ipairs(driven.pieces:all()) do
    jumping.jump(it, mover.at, SHEPHERD)
  end
end

---For the `run` of a rule before a move: all sheep where it starts may come along to where it ends.
---@param it table
function flocks.shepherd(it)
  it.by.set_out = it.by.at
  walking.finish_with(it, function()
    flocks.catch_up(it.by)
    for _, follower in ipairs(driven.pieces:all()) do
      driven:set(follower, false)
    end
  end)
end

local OWN_JUMPS = { "Haunt", "Shadow Step", "Vanish" }

---A Beast or summon has jumped by a power of its own, and was not pulled or carried.
flocks.own_jump = arrival { of = either(beast, summons), with = function(name) return table.find(OWN_JUMPS, name) end }

---For the `run` of a rule after `own_jump`: all sheep where it started may come along.
---@param it { of: Piece, from: Place, walked: boolean }
function flocks.shepherd_jump(it)
  if not it.walked and wants_to_drive(it.of, it.from) then drive(it.from, it.of.at, SHEPHERD) end
end

---Moves a piece one step towards the closest goal. One that is on a goal stays.
---@param walker Piece
---@param goals Place[]
---@param chooser Piece Who breaks ties.
---@param cause Cause
local function approach(walker, goals, chooser, cause)
  local ways = lists.map(automata.exits_towards(walker, goals), function(exit) return core.exit(walker.at, exit) end)
  local words = ("where does the %s on %s go?"):format(walker.name, tostring(walker.at))
  local to = choosing.one(chooser, ways, words, cause)
  if to then jumping.jump(walker, to, cause) end
end

---An effect: a bear of your choice steps towards the nearest sheep, and eats all where it ends.
flocks.prowl = effect("a bear steps towards the nearest sheep, and eats all that it finds", function(me)
  local cause = { name = "Bear Necessities" }
  local eater = core.pieces "sheep"[1] and choosing.one(me, bear:all(), "which bear?", cause)
  if not eater then return false end
  approach(eater, core.places_of "sheep", me, cause)
  eater.meals = eater.meals + take_flock(eater.at)
end)

display.panel("Fed bears", function()
  return lists.map(
    lists.filter(bear:all(), function(it) return it.meals > 0 end),
    function(it) return { text = ("On %d: %d more health"):format(it.at.number, it.meals) } end
  )
end)

---An effect: you move each settler a step, towards the nearest sheep or else with its sheep towards the nearest
---settlement. One that ends on a settlement removes the sheep there.
flocks.round_up = effect("each settler steps towards sheep, or drives them home", function(me)
  local cause, waiting = { name = "Sense of Entitlement" }, settler:all()
  while waiting[1] and core.pieces "sheep"[1] do
    local herder = choosing.one(me, waiting, "which settler moves next?", cause) --[[@as Piece]]
    local from = herder.at
    local has_sheep = flock_on(from)[1]
    approach(herder, has_sheep and settlement:all() or core.places_of "sheep", me, cause)
    if has_sheep then drive(from, herder.at, cause) end
    if herder.at.settlement then take_flock(herder.at) end
    waiting = lists.without(waiting, herder)
  end
end)

---For each dead settler, a noble appears on its settlement, or on the nearest if that is gone.
---@param chooser Piece Who breaks ties.
function flocks.succeed(chooser)
  for _, gone in ipairs(settler:keep(core.all_pieces "dead")) do
    local homes = gone.succeeded and {} or automata.closest(settlement:all(), gone.origin)
    local home = choosing.one(chooser, homes, "where does the new noble go?", {})
    if home then
      gone.succeeded = true
      board.add("noble", home, nil, {})
    end
  end
end

return flocks
