-- Settlers that teams buy, and outbid each other for.

local questions = require "stdlib.questions"

local influence = {}

-- How much more than its least price its team bid for a settler.
local bribe = counter("bribe"):per_piece():unlisted()

---A question: how much influence a settler gives its team. Each point takes a grudge off what the team pays.
influence.worth = questions.new("influence_worth", { fields = { of = "piece" }, usually = 1 })

---A question: the least bid for a settler that no team has bought.
influence.least_bid = questions.new("least_bid", { fields = { of = "piece" }, usually = 1 })

---An event: a settler has joined the team of the figure that bought it.
influence.corruption = event "corruption"

---An amount: how many settlers have been bought, by any team.
influence.corruptions = tally("corruptions", influence.corruption)

---@param team string|false False for the settlers that no team has bought.
---@return integer
local function points_of(team)
  local sum = 0
  for _, it in ipairs(settler:all()) do
    if (it.team or false) == team then sum = sum + answer_to(influence.worth, { of = it }) end
  end
  return sum
end

---@param who Piece|Seat A seat stands for the settlers that no team has bought.
---@return integer
local function points(who) return points_of(is(who, being) and who.team) end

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
influence.deficit = amount("points behind", function(me) return best_other_team(me) - points(me) end):called(
  "point behind",
  "points behind"
)

---@param it Piece
---@return integer
local function next_bid(it) return answer_to(influence.least_bid, { of = it }) + (it.team and bribe:value(it) + 1 or 0) end

---@param me Piece
---@return number
local function highest_bid(me) return value_of(grudges_held, me) + points(me) end

local affordable = settler
  :here()
  :except(friend)
  :where(function(it, me) return next_bid(it) <= highest_bid(assert(me)) end)

---A condition: a settler here is not your team's, and you can pay for it.
influence.can_corrupt = there_is(affordable):called "you can pay for a settler here"

---An effect: bid for a settler here, which joins your team.
influence.corrupt = effect(
  "bid for it, pay the bid less your team's influence, and it joins your team",
  function(me, cause)
    local bought = choose_one(me, affordable, "corrupt whom?", cause)
    if not bought then return false end
    local least, discount, bids = next_bid(bought), points(me), {}
    for bid = least, highest_bid(me) do
      table.insert(bids, "Bid " .. bid)
    end
    local chosen = choose_one(me, bids, ("Bid how much? You pay the bid less %d"):format(discount))
    local bid = least + table.find(bids, chosen) - 1
    give(me, lose_grudges(math.max(0, bid - discount)))
    bought.team = me.team
    bribe:set(bid - answer_to(influence.least_bid, { of = bought }), bought)
    announce("{1} corrupts {2} on {3}, with a bid of {4}.", me, bought, bought.at, bid)
    trigger(influence.corruption, { by = me, of = bought })
  end
):skippable()

panel "Settlers" {
  each = settler,
  says = function(it) return ("%s, next bid %d"):format(it.team or "free", next_bid(it)) end,
}

return influence
