-- How scripted hunters move: each step is drawn from movement cards that point at the leads.

local asking = require "stdlib.asking"
local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local dice = require "beast.shared.scripted_hunters.dice"
local leads = require "beast.shared.scripted_hunters.leads"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

local chasing = {}

---@class Piece
---@field chases Piece? The piece that it moves towards with the current card, in place of the leads.

things.fields("piece", { chases = false })

---@param me Piece
---@return Place[]
local function goals_of(me) return me.chases and me.chases.at and { me.chases.at } or leads.all() end

---Whether a move could take a hunter anywhere. A hunter who stands on its only goal could draw only No Movement.
---@param me Piece
---@return boolean
function chasing.would_move(me) return lists.without(goals_of(me), me.at)[1] ~= nil end

local NO_MOVEMENT = { id = "No Movement" }

---@param from Place
---@param goal Place
---@param roads Option[]
---@return Option[]
local function cards_for(from, goal, roads)
  if goal == from then return { NO_MOVEMENT } end
  local direct = lists.find(roads, function(road) return road.place == goal end)
  if direct then return { direct } end
  local lies = {
    north = goal.row < from.row,
    east = goal.column > from.column,
    south = goal.row > from.row,
    west = goal.column < from.column,
  }
  local cards = lists.filter(roads, function(road) return lies[road.id] end)
  if cards[1] then return cards end
  return { dice.best(roads, function(road) return -automata.distance(road.place, { goal }) end) }
end

---@param me Piece
---@param roads Option[]
---@return Option
local function draw_step(me, roads)
  local cards = {}
  for _, goal in ipairs(goals_of(me)) do
    lists.extend(cards, cards_for(me.at, goal, roads))
  end
  local drawn = at_random(cards) or NO_MOVEMENT
  core.log("{1} draws {2} from: {3}.", me, drawn.id, text.tally(lists.map(cards, function(it) return it.id end)))
  return drawn
end

---A decision's options, without that of skipping it.
---@param it table The decision.
---@return any[]
function chasing.offers(it) return lists.without(it.options, asking.SKIP) end

---@param it table The decision.
local function chase(it)
  local walk, nth = it.query.move, it.query.nth
  local me, gait = walk.by, walk.gait
  it.choice = asking.SKIP
  -- Each No Movement uses up a step. The move does not count those, so `gait.stood` does.
  while nth + gait.stood <= walk.steps do
    local drawn = draw_step(me, chasing.offers(it))
    if drawn ~= NO_MOVEMENT then
      it.choice = drawn
      return
    end
    gait.stood = gait.stood + 1
    if gait.onward and not gait.onward.test(me.at, me) then return end
  end
end

---@param it table The decision.
local function retreat(it)
  local from, all = it.query.move.by.at, leads.all()
  local safest = dice.best(chasing.offers(it), function(road) return automata.distance(road.place, all) end)
  it.choice = safest and automata.distance(safest.place, all) > automata.distance(from, all) and safest or asking.SKIP
end

rule "A hunter's step may be No Movement" {
  before = move,
  when = function(it) return not it.chooser.controller and asking.seat_of(it.chooser).scripted end,
  run = function(it)
    it.gait = table.clone(it.gait)
    it.gait.up_to, it.gait.stood = true, 0
  end,
}

rule(
  "For each step, a hunter draws from a pile with a movement card for each direction in which each lead lies, "
    .. "and No Movement for a lead on its own location"
) {
  before = decision { kind = "step" },
  when = function(it) return core.is(it.query.move.by, "hunter") end,
  run = chase,
}

rule "Our addition: a settler that the hunters move steps away from the closest lead, or else stays" {
  before = decision { kind = "step" },
  unless = function(it) return core.is(it.query.move.by, "hunter") end,
  run = retreat,
}

return chasing
