-- Sheep that Beasts herd and guard, and that bears and settlers take from them.

local automata = require "beast.shared.automata"
local lists = require "stdlib.lists"
local rules = require "stdlib.rules"
local upgrades = require "beast.rules.upgrades"

local flocks = {}

flocks.meals = counter("sheep eaten"):per_piece():unlisted()

-- Where a piece's move began, until it has chosen whether the sheep there come along.
local set_out = memory "where it set out"
local succeeded = mark("succeeded"):unlisted()
local driven, sheltered = mark("driven"):unlisted(), mark("sheltered"):unlisted()

---@param place Place
---@return Piece[]
local function flock_on(place) return pieces_on(place, sheep) end

local pasture = location_with(sheep)

---A sheep on your habitat, with you or a summon of yours, and with no enemy.
flocks.controlled = sheep
  :at(your_habitat)
  :at(location_with(friend):except(location_with(enemy)))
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
    local lasting = lists.filter(guard.upgrades, is_lasting)
    local words = ("give up an upgrade to save %d sheep on %s?"):format(count, tostring(place))
    local given = choose_one(guard, lasting, words, { name = "Protect", optional = true })
    if given then
      guard.upgrades = lists.without(guard.upgrades, given)
      rules.switch(given, guard, false)
      announce("{1} gives up {2} to protect the sheep on {3}.", guard, given, place)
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
    remove_from_game(it)
  end
  announce("{2} loses {1} sheep.", #flock, place)
  return #flock
end

---An effect: the sheep that you control are removed.
flocks.scatter = effect("lose the sheep that you control", function(me)
  for _, place in ipairs(location_with(flocks.controlled):all(me)) do
    take_flock(place)
  end
end)

---@param from Place
---@param to Place
---@param cause string
local function drive(from, to, cause)
  for _, it in ipairs(flock_on(from)) do
    send(it, to, cause)
  end
end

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
  local from = set_out:value(mover)
  if from and from ~= mover.at then
    set_out:set(nil, mover)
    for _, it in ipairs(wants_to_drive(mover, from) and flock_on(from) or {}) do
      driven:set(it, true)
    end
  end
  for _, it in ipairs(driven.pieces:all()) do
    send(it, mover.at, "Shepherd")
  end
end

---For the `run` of a rule before a move: all sheep where it starts may come along to where it ends.
---@param it table
function flocks.shepherd(it)
  set_out:set(it.by.at, it.by)
  finish_move_with(it, function()
    flocks.catch_up(it.by)
    driven:clear()
  end)
end

local OWN_JUMPS = { "Haunt", "Shadow Step", "Vanish" }

---A Beast or summon has jumped by a power of its own, and was not pulled or carried.
flocks.own_jump = arrival { of = either(beast, summons), with = function(name) return table.find(OWN_JUMPS, name) end }

---For the `run` of a rule after `own_jump`: all sheep where it started may come along.
---@param it { of: Piece, from: Place, walked: boolean }
function flocks.shepherd_jump(it)
  if not it.walked and wants_to_drive(it.of, it.from) then drive(it.from, it.of.at, "Shepherd") end
end

---Moves a piece one step towards the closest goal. One that is on a goal stays.
---@param walker Piece
---@param goals Place[]
---@param chooser Piece Who breaks ties.
---@param cause string
local function approach(walker, goals, chooser, cause)
  local ways = lists.map(automata.exits_towards(walker, goals), function(exit) return road_from(walker.at, exit) end)
  local words = ("where does the %s on %s go?"):format(walker.name, tostring(walker.at))
  local to = choose_one(chooser, ways, words, cause)
  if to then send(walker, to, cause) end
end

---An effect: a bear of your choice steps towards the nearest sheep, and eats all where it ends.
flocks.prowl = effect("a bear steps towards the nearest sheep, and eats all that it finds", function(me)
  local cause = "Bear Necessities"
  local eater = sheep:first() and choose_one(me, bear, "which bear?", cause)
  if not eater then return false end
  approach(eater, pasture:all(), me, cause)
  flocks.meals:add(take_flock(eater.at), eater)
end)

panel "Fed bears" {
  each = bear:where(flocks.meals:reaches(1)),
  says = function(it) return flocks.meals:value(it) .. " more health" end,
}

---An effect: you move each settler a step, towards the nearest sheep or else with its sheep towards the nearest
---settlement. One that ends on a settlement removes the sheep there.
flocks.round_up = effect("each settler steps towards sheep, or drives them home", function(me)
  local cause, waiting = "Sense of Entitlement", settler:all()
  while waiting[1] and sheep:first() do
    local herder = choose_one(me, waiting, "which settler moves next?", cause)
    local from = herder.at
    local has_sheep = flock_on(from)[1]
    approach(herder, has_sheep and settlement:all() or pasture:all(), me, cause)
    if has_sheep then drive(from, herder.at, cause) end
    if herder.at.settlement then take_flock(herder.at) end
    waiting = lists.without(waiting, herder)
  end
end)

---For each dead settler, a noble appears on its settlement, or on the nearest if that is gone.
---@param chooser Piece Who breaks ties.
function flocks.succeed(chooser)
  for _, gone in ipairs(settler:anywhere():except(succeeded.pieces):all()) do
    local homes = gone.dead and automata.closest(settlement:all(), gone.origin) or {}
    local home = choose_one(chooser, homes, "where does the new noble go?")
    if home then
      succeeded:set(gone, true)
      create(noble, home)
    end
  end
end

return flocks
