-- Settlers that teams buy, and outbid each other for.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local things = require "stdlib.things"

local influence = {}

---@class Piece
---@field bribe integer How much more than its least price its team bid for it.

things.fields("piece", { bribe = 0 })

---A question: how much influence a settler gives its team. Each point takes a grudge off what the team pays.
influence.worth = questions.new("influence_worth", { fields = { of = "piece" }, usually = 1 })

---A question: the least bid for a settler that no team has bought.
influence.least_bid = questions.new("least_bid", { fields = { of = "piece" }, usually = 1 })

---An event: a settler has joined the team of the figure that bought it.
influence.corruption =
  events.new("corruption", { fields = { by = "piece", of = "piece" }, actor = "by", recorded = { "by" } })

---An amount: how many settlers have been bought, by any team.
influence.corruptions = conditions.tally(influence.corruption, "corruption", "corruptions", function() return true end)

---@param team string|false False for the settlers that no team has bought.
---@return integer
local function points_of(team)
  return lists.sum(
    settler:all(),
    function(it) return (it.team or false) == team and questions.answer(influence.worth, { of = it }) end
  )
end

---@param who Piece|Seat A seat stands for the settlers that no team has bought.
---@return integer
local function points(who) return points_of(core.class_of(who) == "piece" and who.team) end

---An amount: your team's influence. Read for an unplayed side, that of the settlers that no team has bought.
influence.points = amount("influence", points)

---@param me Piece|Seat
---@return integer
local function best_other_team(me)
  local best = 0
  for _, it in ipairs(game.order) do
    if it.team ~= me.team then best = math.max(best, points(it)) end
  end
  return best
end

---A condition: no side has more influence than yours, the settlers that no team has bought included.
influence.is_greatest = condition(
  "no side has more influence",
  function(me) return points(me) >= math.max(points_of(false), best_other_team(me)) end
)

---An amount: how far your team's influence is behind the best other team's. It is negative for a team that leads.
influence.deficit = conditions.amount {
  one = "point behind",
  many = "points behind",
  of = function(me) return best_other_team(me) - points(me) end,
}

---@param it Piece
---@return integer
local function next_bid(it) return questions.answer(influence.least_bid, { of = it }) + (it.team and it.bribe + 1 or 0) end

---@param me Piece
---@return Piece[]
local function affordable(me)
  return lists.filter(
    settler:here():all(me),
    function(it) return it.team ~= me.team and next_bid(it) <= figures.grudges(me) + points(me) end
  )
end

---A condition: a settler here is not your team's, and you can pay for it.
influence.can_corrupt = condition("you can pay for a settler here", function(me) return affordable(me)[1] end)

---An effect: bid for a settler here, which joins your team.
influence.corrupt = effects.new {
  text = "bid for it, pay the bid less your team's influence, and it joins your team",
  asks = true,
  run = function(me, cause)
    local bought = choosing.one(me, affordable(me), "corrupt whom?", cause)
    if not bought then return false end
    local discount, options = points(me), {}
    for bid = next_bid(bought), figures.grudges(me) + discount do
      local cost = math.max(0, bid - discount)
      local label = ("Bid %d, and pay %s"):format(bid, text.count(cost, "grudge"))
      table.insert(options, { id = "bid-" .. bid, label = label, bid = bid, cost = cost })
    end
    local chosen = asking.ask(me, { kind = "bid", text = "Bid how much?", options = options, public = true })
    figures.pay(me, chosen.cost)
    bought.team, bought.bribe = me.team, chosen.bid - questions.answer(influence.least_bid, { of = bought })
    announce("{1} corrupts {2} on {3}, with a bid of {4}.", me, bought, bought.at, chosen.bid)
    events.raise(influence.corruption, { by = me, of = bought })
  end,
}

display.panel("Settlers", function()
  return lists.map(settler:all(), function(it)
    local words = ("%s, next bid %d"):format(it.team or "free", next_bid(it))
    return { lead = ("%s on %d:"):format(it.name, it.at.number), text = words }
  end)
end)

return influence
