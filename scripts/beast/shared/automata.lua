-- Pieces that no player runs: how they find their way in the open, and how their seat's questions are answered.
-- Requiring it changes nothing. A movement card is "north", "east", "south", "west" or "stay".

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"

local automata = {}

local CARDS = lists.with(board.DIRECTIONS, "stay")

---The direction that is opposite to each.
---@type table<string, string>
automata.OPPOSITE = { north = "south", east = "west", south = "north", west = "east" }

---The best routes of one length to one place. It holds how many favoured places they enter, and their first exits.
---@alias Routes { place: Place, favoured: integer, exits: table<string, boolean> }

---Keeps in `best` the routes that enter the most favoured places.
---@param best Routes
---@param favoured integer
---@param exits table<string, boolean>
local function merge(best, favoured, exits)
  if favoured > best.favoured then
    best.favoured, best.exits = favoured, {}
  end
  for exit in pairs(favoured == best.favoured and exits or {}) do
    best.exits[exit] = true
  end
end

---Extends the routes by one step, to the places that no shorter route reaches.
---@param me Piece
---@param frontier Routes[]
---@param reached table<Place, boolean>
---@param favoured Filter?
---@return Routes[]
local function extend(me, frontier, reached, favoured)
  local longer, by_place = {}, {}
  for _, routes in ipairs(frontier) do
    local exits, places = core.exits(routes.place)
    for nth, to in ipairs(places) do
      if not reached[to] and questions.answer(arrival, { of = me, from = routes.place, at = to }) then
        if not by_place[to] then
          by_place[to] = { place = to, favoured = -1, exits = {} }
          table.insert(longer, by_place[to])
        end
        local count = routes.favoured + (favoured and favoured.test(to, me) and 1 or 0)
        merge(by_place[to], count, next(routes.exits) and routes.exits or { [exits[nth]] = true })
      end
    end
  end
  for _, routes in ipairs(longer) do
    reached[routes.place] = true
  end
  return longer
end

---Inside a function, the exits that begin a shortest open route to the closest goal, and that route's length.
---With no route, the length is infinite.
---@param me Piece
---@param goals Place[]
---@param favoured Filter? Only the routes that enter the most such places count.
---@return string[] exits
---@return number steps
function automata.exits_towards(me, goals, favoured)
  local frontier, reached, steps = { { place = me.at, favoured = 0, exits = {} } }, { [me.at] = true }, 0
  while goals[1] and frontier[1] do
    local best = { place = me.at, favoured = -1, exits = {} }
    for _, routes in ipairs(frontier) do
      if table.find(goals, routes.place) then merge(best, routes.favoured, routes.exits) end
    end
    if best.favoured >= 0 then return lists.keys(best.exits), steps end
    frontier, steps = extend(me, frontier, reached, favoured), steps + 1
  end
  return {}, math.huge
end

---Inside a function, the neighbours of a place that lie on a shortest way to any of these pieces. Closed roads count
---too.
---@param from Place
---@param goals Piece[]
---@return Place[]
function automata.steps_towards(from, goals)
  return lists.filter(core.within(from, 1), function(to)
    return lists.find(goals, function(goal)
      local left = core.distance(to, goal.at)
      return left and left + 1 == core.distance(from, goal.at)
    end)
  end)
end

---Inside a function, how many steps lead from a place to the closest goal. With no way to any, it is infinite.
---@param from Place
---@param goals (Piece|Place)[]
---@return number
function automata.distance(from, goals)
  local least = math.huge
  for _, goal in ipairs(goals) do
    local where = core.class_of(goal) == "place" and goal or goal.at
    least = math.min(least, core.distance(from, where --[[@as Place]]) or least)
  end
  return least
end

---Inside a function, those of some places that are the fewest steps from another.
---@param places Place[]
---@param goal Place
---@return Place[]
function automata.closest(places, goal)
  return lists.all_lowest(places, function(place) return core.distance(place, goal) end)
end

---Inside a function, draws one of the five movement cards, each as likely as the others.
---@param me Piece
---@return string
function automata.draw_card(me)
  local exit = CARDS[core.roll("movement deck", #CARDS, true)]
  core.log("{1} draws a movement card: {2}.", me, exit == "stay" and "No Movement" or exit)
  return exit
end

---Inside a function, where a movement card leads from a place. Nil for No Movement, or if there is no such road.
---@param from Place
---@param exit string
---@return Place?
function automata.destination(from, exit) return exit ~= "stay" and core.exit(from, exit) or nil end

---Inside a function, takes one step by this exit, if there is one and the rules leave it open.
---@param me Piece
---@param exit string?
---@param cause Cause
function automata.step(me, exit, cause)
  local to = exit and automata.destination(me.at, exit)
  if to then events.raise(arrival, { of = me, from = me.at, at = to, with = cause.name }) end
end

---Inside a function, a piece on the map draws as with `draw_card`, and takes that step.
---@param me Piece
---@param cause Cause
function automata.random_step(me, cause)
  if me.at then automata.step(me, automata.draw_card(me), cause) end
end

---In a rule before `decision`, the option that declines, if there is one.
---@param it table The decision.
---@return Option?
function automata.refusal(it)
  return lists.find(it.options, function(option) return type(option) == "table" and option.declines end)
end

---In a rule before `decision`, a player answers in the scripted seat's place.
---@param it table The decision.
---@param player Piece|Seat
---@param words string? The question, if it is to read differently.
function automata.hand_over(it, player, words)
  local query = table.clone(it.query)
  query.text = words or query.text
  it.choice = asking.ask(player, query)
end

return automata
