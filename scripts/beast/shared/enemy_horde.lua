-- Beasts and summons that a scripted seat runs in the open: their reserve, their summons and their lurking.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local display = require "stdlib.display"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local summoning = require "beast.rules.summoning"
local text = require "stdlib.text"

local horde = {}

---@param it Piece
---@return boolean
local function is_scripted(it) return (it.owner or it).seat.scripted end

---A Beast of a scripted seat, whether it is on the map, dead or yet to come.
horde.beasts = beast:that("", is_scripted):called("enemy Beast", "the Beasts")
horde.beasts.among = function() return core.all_pieces "beast" end

---A Beast or summon of a scripted seat.
horde.enemies = either(beast, summons):that("", is_scripted):called("enemy", "enemies")

---An enemy activates. It is revealed first, and the rules that run `after` this say what it does, in their order.
horde.activation = events.new("activation", { fields = { by = "piece" }, actor = "by" })

step "Activate one enemy" {
  ---@param me Piece
  run = function(me)
    hiding.reveal(me)
    -- It may have died since it was scheduled, or just now in a trap.
    if me.at then events.raise(horde.activation, { by = me }) end
  end,
}

-- The list is fixed first, so a new summon waits for the next activation.
step "Activate the enemies" {
  run = function()
    for _, it in ipairs(horde.enemies:keep(lists.extend(core.pieces "beast", core.pieces "summon"))) do
      core.schedule("Activate one enemy", it)
    end
  end,
}

---An effect for an enemy: you activate once the open step is over.
horde.activate = effect("activate", function(me) core.schedule("Activate one enemy", me) end)

---An effect: every enemy activates once the open step is over, the Beasts first.
horde.activate_all = effect("all enemies activate", function() core.schedule "Activate the enemies" end)

---An effect for `setup`: each Beast that nobody plays waits in this pile, for the scripted seat.
---@param reserve NamedPile
---@return Effect
function horde.fill(reserve)
  return effect(("put the other Beasts into %s"):format(reserve.name), function()
    local seat = horde.beasts:all()[1].seat
    for _, character in ipairs(figures.characters.beast) do
      if not core.all_pieces(character)[1] then reserve:add(figures.add(character, seat)) end
    end
  end)
end

---Inside a function, brings a random Beast from the reserve onto the map, unhurt. Returns nil if there is none.
---@param reserve NamedPile
---@param where Place
---@return Piece?
function horde.reinforce(reserve, where)
  local drawn = at_random(reserve:pieces())
  if not drawn then return core.log "No Beast is left to come." end
  drawn.dead, drawn.wounds = false, 0
  if not table.find(game.order, drawn) then game.order = lists.with(game.order, drawn) end
  jumping.jump(drawn, where, {})
  return drawn
end

---Inside a function, where the latest such piece died, if any has.
---@param which Filter
---@return Place?
function horde.scene_of_death(which)
  local entries = lists.filter(core.recorded "death", function(entry) return which.test(entry.of) end)
  return entries[1] and entries[#entries].at
end

---@param where Place
---@param cause Cause
local function bring_random_summon(where, cause)
  local tokens = {}
  for _, owner in ipairs(horde.beasts:all()) do
    for _ = #summoning.of(owner) + 1, owner.summon_count do
      table.insert(tokens, owner)
    end
  end
  local owner = at_random(tokens)
  if owner then board.add(owner.summon_kind, where, owner, cause) end
end

---An effect: draw one of the enemy Beasts' summons that are off the map, and place it on your location.
horde.random_summon = effect("place a random summon", function(me, cause) bring_random_summon(me.at, cause) end)

---An effect: the same draw, placed on the location of this name.
---@param name string
---@return Effect
function horde.random_summon_on(name)
  return effect(
    "place a random summon on " .. name,
    function(_, cause) bring_random_summon(core.place(name), cause) end
  )
end

---An effect: you count as hidden until you are revealed, though everyone knows where you stand.
horde.lurk = effect("lurk", function(me) hiding.lurk(me) end)

---For a rule `instead_of` a reveal: the piece comes into the open, and nothing follows from that.
---@param it table
function horde.reveal_quietly(it) reveal.happens(it) end

display.panel("Enemies", function()
  local lines = {}
  for _, place in ipairs(core.places()) do
    local present = lists.filter(core.pieces "being", function(it) return it.at == place end)
    local names = lists.map(
      horde.enemies:keep(present),
      function(it) return ("%s (%s%s)"):format(it.name, (it.owner or it).habitat, it.hidden and ", hidden" or "") end
    )
    if names[1] then table.insert(lines, { lead = place.number .. ":", text = text.tally(names) }) end
  end
  return lines
end)

return horde
