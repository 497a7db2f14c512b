-- Where hunters go, and where they send settlers.

local automata = require "beast.shared.automata"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"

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

---The one with the lowest scores, where each breaks the ties of the one before.
---@generic T
---@param among T[]
---@param ... fun(it: T): number?
---@return T?
local function best(among, ...)
  for _, score in ipairs { ... } do
    among = lists.all_lowest(among, score)
  end
  return among[1]
end

---@param place Place
---@return number
local function westernmost(place) return place.column + place.row / 100 end

---The settlement closest to the Beast. With none left, a location that was printed as one.
---@return Place?
function moves.closest_town()
  return best(settlement:all()[1] and settlement:all() or town:all(), moves.steps_to_beast, westernmost)
end

---Jumps to a location, if that is closer to the Beast.
---@param me Piece
---@param to Place?
---@param cause Cause
function moves.close_in(me, to, cause)
  if me.at and to and moves.steps_to_beast(to) < moves.steps_to_beast(me.at) then jumping.jump(me, to, cause) end
end

---The one of these pieces that is closest to the Beast.
---@param among Piece[]
---@param favourite Piece? It wins a tie. Otherwise the westernmost does.
---@return Piece?
function moves.closest(among, favourite)
  return best(
    among,
    function(it) return moves.steps_to_beast(it.at) end,
    function(it) return it == favourite and 0 or 1 end,
    function(it) return westernmost(it.at) end
  )
end

---A settler steps away from the Beast.
---@param me Piece?
---@param cause Cause
function moves.evacuate(me, cause)
  if not me then return end
  local further = nearby:that("", function(it) return moves.steps_to_beast(it) > moves.steps_to_beast(me.at) end)
  local to = best(
    further:all(me),
    function(it) return -steps_to(it, summons:all()) end,
    function(it) return steps_to(it, hunter:all()) end,
    westernmost
  )
  if to then jumping.jump(me, to, cause) end
end

local PREFERENCE = { west = 1, east = 2, north = 3, south = 4 }

rule(
  "A hunter takes all its steps by a shortest way to the Beast, east or west if it can. If they cannot reach the "
    .. "Beast and a summon is nearby, it goes there instead. It stops on the Beast or a summon"
) {
  before = decision { kind = "step" },
  run = function(it)
    local walk = it.query.move
    local me, falls_short = walk.by, moves.steps_to_beast(walk.by.at) > walk.steps - it.query.nth + 1
    local goals = falls_short and summon_nearby:all(me)[1] and summon_nearby:all(me) or the_beast:all()
    local ways = enemy_here:all(me)[1] and {} or automata.steps_towards(me.at, goals)
    it.choice = best(it.options, function(option)
      if option.declines then return math.huge end
      return table.find(ways, option.place) and PREFERENCE[option.id] or nil
    end)
  end,
}

ruling "Ties that the text leaves open go west before east, and north before south. A hunter looks for a nearby summon before each step."
ruling "A settler that is sent away takes one step, and stays if none leads further from the Beast."

return moves
