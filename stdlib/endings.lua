-- How a game ends, and the goals that players see on the way there.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"
local peering = require "stdlib.peering"
local questions = require "stdlib.questions"
local statistics = require "stdlib.statistics"
local text = require "stdlib.text"

local endings = {}

---@class Ending
---@field side string Who wins by it, for the card.
---@field label string What a report calls it.
---@field contenders fun(): Piece[] One figure for each team that it is judged for.
---@field condition Condition
---@field checked Pattern? When it is judged, if not after every event.

---@class Goal
---@field side string
---@field prize string
---@field progress string
---@field met boolean
---@field have number? Without it, the goal shows as 0 or 1 of 1.
---@field need number? A score has none.
---@field is_limit boolean? `have` must stay at or under `need`.

---@type Ending[]
endings.all = {}

---False for a companion, which leaves goals and endings to the players.
endings.are_judged = true

---@type (fun(): Goal[])[]
local more_goals = {}

---Shows goals besides the endings, such as the coming rewards. The function runs as the viewing seat.
---@param source fun(): Goal[]
function endings.show_goals(source) table.insert(more_goals, source) end

---The goal of meeting a condition, for `show_goals`.
---@param side string
---@param prize string
---@param condition Condition
---@param you Piece?
---@return Goal
function endings.goal(side, prize, condition, you)
  local goal = condition.measure(you) --[[@as Goal]]
  goal.side, goal.prize, goal.progress, goal.met = side, prize, condition.progress(you), condition.holds(you)
  return goal
end

---Whether an ending stops the game in the middle of a step. If not, all that hold at the step's end count.
ending_at_once = questions.new("ending_at_once", { fields = {}, usually = false })

---Ends the game. It does not return.
---@param winners (Piece|Seat)[] Their whole teams win. With none, it is a draw.
---@param reason string
---@param labels string[]? What a report calls the endings that were met, if not `reason`.
function endings.finish_game(winners, reason, labels)
  for _, label in ipairs(labels or { text.capital(reason) }) do
    statistics.ended_by(label)
  end
  local teams = lists.map(winners, function(winner) return asking.seat_of(winner).team end)
  local seats = lists.filter(core.seats(), function(seat) return table.find(teams, seat.team) end)
  local sentence = text.capital(reason):gsub("([^.!?])$", "%1.")
  core.finish(seats, sentence)
  core.log("The game is over. {1}", sentence)
  core.coroutine.yield()
end

---@alias Met { you: Piece, ending: Ending, team: string }

---@param candidates Ending[]
---@param it table?
---@return Met[]? met One for each team that has met an ending, if any has.
local function met(candidates, it)
  local found = nil
  for _, ending in ipairs(candidates) do
    for _, you in ipairs(ending.contenders()) do
      if (not ending.checked or not it or ending.checked.test(it, you)) and ending.condition.holds(you) then
        local team = asking.seat_of(you).team
        found = found or {}
        if not lists.find(found, function(other) return other.team == team end) then
          table.insert(found, { you = you, ending = ending, team = team })
        end
      end
    end
  end
  return found
end

---@param found Met[]?
local function conclude(found)
  if not found then return end
  local reasons = lists.map(found, function(it) return it.ending.condition.progress(it.you) end)
  local labels = lists.map(found, function(it) return it.ending.label end)
  if found[2] then endings.finish_game({}, "several sides won at the same moment: " .. text.list(reasons), labels) end
  endings.finish_game({ found[1].you }, reasons[1], labels)
end

---Ends the game if any ending without a set moment holds now.
function endings.judge_now()
  if not endings.are_judged then return end
  conclude(met(lists.filter(endings.all, function(ending) return not ending.checked end)))
end

step "Judge the endings" { run = endings.judge_now }

---Adds an ending, from what a contract wrote: conditions, any one of which wins, and perhaps `checked`.
---@param side string
---@param contenders fun(): Piece[]
---@param given table
---@param what string
function endings.add(side, contenders, given, what)
  checks.at_top(what)
  checks.fields(given, { "condition", checked = "pattern|event" }, ("`%s`"):format(what))
  if not given[1] then checks.fail("`%s` needs at least one condition.", what) end
  for _, condition in ipairs(given) do
    local checked = given.checked and patterns.from(given.checked, "`checked`")
    local label = statistics.declare_ending(("%s: %s"):format(side, condition.text))
    table.insert(
      endings.all,
      { side = side, label = label, contenders = contenders, condition = condition, checked = checked }
    )
  end
end

---Takes a side's endings out of the game, or only the one that the card words so.
---@param side string
---@param words string?
function endings.drop(side, words)
  local own = lists.filter(endings.all, function(it) return it.side == side end)
  local dropped = lists.filter(own, function(it) return not words or it.condition.text == words end)
  if words and not dropped[1] then
    local known = lists.map(own, function(it) return ('"%s"'):format(it.condition.text) end)
    checks.fail("No ending of this side is worded '%s'. The contract has %s.", words, text.list(known))
  end
  for _, it in ipairs(dropped) do
    table.remove(endings.all, table.find(endings.all, it))
    local position = table.find(statistics.endings, it.label)
    if position then table.remove(statistics.endings, position) end
  end
end

---Has each event judge only those endings that it can bring about.
function endings.finish()
  for _, event in ipairs(endings.are_judged and events.all or {}) do
    local candidates = lists.filter(endings.all, function(ending)
      if ending.checked then return ending.checked.subject == event end
      return not ending.condition.changes_on or table.find(ending.condition.changes_on, event)
    end)
    local has_moment = lists.find(candidates, function(ending) return ending.checked end)
    event.judge = candidates[1] ~= nil
      and function(it)
        local found = met(candidates, it)
        if not found then return end
        if has_moment or questions.answer(ending_at_once, {}) then conclude(found) end
        core.schedule "Judge the endings"
      end
  end
end

---The endings that can come about under this game's options.
---@return Ending[]
function endings.in_force()
  return lists.filter(endings.all, function(ending) return not peering.is_ruled_out(ending.condition.holds) end)
end

---@return Goal[]
function endings.goals()
  local goals = {}
  if not endings.are_judged then return goals end
  for _, ending in ipairs(endings.in_force()) do
    local contenders = ending.contenders()
    for _, you in ipairs(contenders) do
      table.insert(goals, endings.goal(contenders[2] and you.name or ending.side, "win", ending.condition, you))
    end
  end
  for _, more in ipairs(more_goals) do
    lists.extend(goals, more())
  end
  return goals
end

---An effect: the recipient's team wins at once.
---@param reason string
---@return Effect
function win(reason)
  statistics.declare_ending(text.capital(checks.sort(reason, "string", "`win`")))
  return effect("win the game", function(me) endings.finish_game({ me }, reason) end)
end

---@class Criterion
---@field amount Amount
---@field sign 1|-1
local Criterion = { sort = "criterion" }
Criterion.__index = Criterion
Criterion.__tostring = function(self) return (self.sign > 0 and "most " or "fewest ") .. self.amount.many end

---For `ranked`: the highest amount is best.
---@param amount Amount
---@return Criterion
function most(amount) return setmetatable({ amount = checks.sort(amount, "amount", "`most`"), sign = 1 }, Criterion) end

---For `ranked`: the lowest amount is best.
---@param amount Amount
---@return Criterion
function fewest(amount)
  return setmetatable({ amount = checks.sort(amount, "amount", "`fewest`"), sign = -1 }, Criterion)
end

---@class Ranking
---@field [integer] Criterion
---@field among Filter? Only those who fit it can win.
local Ranking = { sort = "ranking" }
Ranking.__index = Ranking
Ranking.__tostring = function(self) return table.concat(lists.map(self, tostring), ", then ") end

---A way to find a winner: each criterion breaks the ties of the one before. A tie on all is a draw.
---@param criteria Criterion[]
---@return Ranking
function ranked(criteria)
  checks.fields(criteria, { "criterion", among = "filter" }, "`ranked`")
  return setmetatable(criteria, Ranking) --[[@as Ranking]]
end

---Ends the game in favour of a filter's team, or of the best contender by a ranking.
---@param winner Filter|Ranking
---@param contenders Piece[]
---@param reason string
function endings.award(winner, contenders, reason)
  if getmetatable(winner) ~= Ranking then return endings.finish_game(filters.members(winner), reason) end
  local among = (winner --[[@as Ranking]]).among
  if among then contenders = among:keep(contenders) end
  if among and #contenders == 1 then endings.finish_game(contenders, reason) end
  for _, criterion in
    ipairs(winner --[[@as Criterion[] ]])
  do
    local best = -math.huge
    local function score(you) return criterion.amount.of(you) * criterion.sign end
    for _, you in ipairs(contenders) do
      best = math.max(best, score(you))
    end
    contenders = lists.filter(contenders, function(you) return score(you) == best end)
    if #contenders == 1 then
      local words = ("%s, and %s has the %s"):format(reason, contenders[1].name, tostring(criterion))
      endings.finish_game(contenders, words, { text.capital(reason) })
    end
  end
  endings.finish_game({}, reason .. ", and the players are tied", { text.capital(reason) })
end

return endings
