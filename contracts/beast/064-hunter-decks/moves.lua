-- Where hunters go, and where they send settlers.

local automata = require "beast.shared.automata"

local moves = {}

local summon_nearby, enemy_here = summons:nearby(), either(beast, summons):here()

---How many steps lead from a location to the closest such piece, or 0 if there is none.
---@param from Place
---@param among Piece[]
---@return number
local function steps_to(from, among) return among[1] and automata.distance(from, among) or 0 end

---@param from Place
---@return number
function moves.steps_to_beast(from) return steps_to(from, the_beast:all()) end

---@param place Place
---@return number
local function westernmost(place) return place.column + place.row / 100 end

---The settlement closest to the Beast. With none left, a location that was printed as one.
---@return Place?
function moves.closest_town()
  local towns = settlement:first() and settlement or town
  return towns:with_least(moves.steps_to_beast):with_least(westernmost):first()
end

---Jumps to a location, if that is closer to the Beast.
---@param me Piece
---@param to Place?
---@param cause Cause
function moves.close_in(me, to, cause)
  if me.at and to and moves.steps_to_beast(to) < moves.steps_to_beast(me.at) then send(me, to, cause) end
end

---The one such piece that is closest to the Beast.
---@param which Filter
---@param favourite Piece? It wins a tie. Otherwise the westernmost does.
---@return Piece?
function moves.closest(which, favourite)
  local closest = which:with_least(function(it) return moves.steps_to_beast(it.at) end)
  if favourite and table.find(closest:all(), favourite) then return favourite end
  return closest:with_least(function(it) return westernmost(it.at) end):first()
end

local refuge = nearby
  :where(function(it, me) return moves.steps_to_beast(it) > moves.steps_to_beast(me.at) end)
  :with_most(function(it) return steps_to(it, summons:all()) end)
  :with_least(function(it) return steps_to(it, hunter:all()) end)
  :with_least(westernmost)

---A settler steps away from the Beast.
---@param me Piece?
---@param cause Cause|string
function moves.evacuate(me, cause)
  local to = me and refuge:first(me)
  if me and to then send(me, to, cause) end
end

---Of the steps that lead to one of these locations, the one in the direction that a hunter prefers.
---@param options Option[]
---@param ways Place[]
---@return Option?
local function preferred(options, ways)
  for _, direction in ipairs { "west", "east", "north", "south" } do
    for _, option in ipairs(options) do
      if option.id == direction and table.find(ways, option.place) then return option end
    end
  end
  return nil
end

rule(
  "A hunter takes all its steps by a shortest way to the Beast, east or west if it can. If they cannot reach the "
    .. "Beast and a summon is nearby, it goes there instead. It stops on the Beast or a summon"
) {
  before = decision { kind = "step" },
  run = function(it)
    local walk = it.query.move
    local me, falls_short = walk.by, moves.steps_to_beast(walk.by.at) > walk.steps - it.query.nth + 1
    local goals = falls_short and summon_nearby:first(me) and summon_nearby:all(me) or the_beast:all()
    local ways = enemy_here:first(me) and {} or automata.steps_towards(me.at, goals)
    it.choice = preferred(it.options, ways) or automata.refusal(it)
  end,
}

ruling "Ties that the text leaves open go west before east, and north before south. A hunter looks for a nearby summon before each step."
ruling "A settler that is sent away takes one step, and stays if none leads further from the Beast."

return moves
