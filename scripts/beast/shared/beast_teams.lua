-- Teams that each have a Beast and hunters: who chooses and who plays first, and a score for the team.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local display = require "stdlib.display"
local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local rewards = require "beast.rules.rewards"

local teams = {}

---Such pieces of your own team.
---@param which Filter
---@return Filter
function teams.own(which) return which:that("", friend.test):called("friendly " .. which.one, "friendly " .. which.many) end

---Such pieces of another team.
---@param which Filter
---@return Filter
function teams.opposing(which)
  return which:that("", enemy.test):called("opposing " .. which.one, "opposing " .. which.many)
end

---Has the figures chosen from the lowest rank up. Turns still go in seat order.
---@param rank_of fun(slot: Slot): integer
local function choose_by_rank(rank_of)
  local slots, added = lineup.slots(), {}
  local ranks = lists.map(slots, rank_of)
  for rank = 1, math.max(table.unpack(ranks)) do
    for nth, slot in ipairs(slots) do
      if ranks[nth] == rank then added[nth] = lineup.fill(slot) end
    end
  end
  game.order = added
end

---The seats choose their characters in this order. Turns still go in seat order.
---@param names string[] Every seat, once.
function teams.choose_in_order(names)
  checks.fields(names, { "string" }, "`teams.choose_in_order`")
  local function rank_of(slot)
    return table.find(names, slot.seat.name)
      or checks.fail("`teams.choose_in_order` leaves out the seat '%s'.", slot.seat.name)
  end
  step "Choose characters" { run = function() choose_by_rank(rank_of) end }
end

---Before the characters are chosen, a die picks a team. It chooses its Beast first and its hunter last.
function teams.choose_by_lot()
  step "Choose characters" {
    text = "a random team picks its Beast first, and the other team picks its hunter first",
    run = function()
      local beasts = lists.filter(lineup.slots(), function(slot) return slot.role == "beast" end)
      local lucky = beasts[roll(#beasts)].seat.team
      choose_by_rank(function(slot)
        local ranks = slot.seat.team == lucky and { beast = 1, hunter = 4 } or { beast = 2, hunter = 3 }
        return ranks[slot.role]
      end)
    end,
  }
end

---An effect: the next Beast round the table becomes the first player.
teams.next_beast_leads = effect(
  "the next Beast goes first",
  function(_, cause) go_first.run(figures.players "beast"[2] or game.order[1], cause) end
)

---An amount: the printed health of all such pieces that your team has killed.
---@param which Filter
---@return Amount
function teams.health_killed(which)
  which = filters.from(which, "piece", "`teams.health_killed`")
  local words = ("health of %s killed"):format(which.many)
  local function weigh(entry, you)
    return entry.team == you.team and which.test(entry.victim, you) and entry.victim.printed_health
  end
  return conditions.tally(kill, words, words, weigh)
end

---An amount: the wounds that such pieces have now, all told.
---@param which Filter
---@return Amount
function teams.wounds_on(which)
  which = filters.from(which, "piece", "`teams.wounds_on`")
  return conditions.amount {
    one = "wound on the " .. which.one,
    many = "wounds on the " .. which.one,
    of = function(you)
      local sum = 0
      for _, it in ipairs(which:all(you)) do
        sum = sum + it.wounds
      end
      return sum
    end,
  }
end

---Shows each team's score among the goals.
---@param score Amount
function teams.show_score(score)
  checks.sort(score, "amount", "`teams.show_score`")
  endings.show_goals(function()
    return lists.map(
      figures.one_per_team(figures.players "beast"),
      function(it) return { side = it.name, prize = "the last night", progress = "score " .. score.of(it), met = false } end
    )
  end)
end

---Has the key `beast` of `setup` and of the nights mean only such Beasts.
---@param which Filter
function teams.reward_only(which) rewards.named_in({ beast = true })[1].among = which end

---How the team of such a figure wins, where its role does not tell the teams apart.
---@param side string Its name on the card.
---@param which Filter
---@param parts EndingParts
function teams.wins(side, which, parts)
  endings.add(side, function() return figures.one_per_team(which:keep(game.order)) end, parts, "teams.wins")
end

---For `no_standing`: the locations of such pieces.
---@param which Filter
---@return fun(it: { by: Piece }): Place[]
function teams.places_of(which)
  return function(it)
    return lists.map(which:all(it.by), function(watcher) return watcher.at end)
  end
end

---Adds a panel with each team's figures, and the zones of its traps.
function teams.show()
  display.panel("Teams", function()
    return lists.map(figures.one_per_team(game.order), function(first)
      local parts = lists.map(friend:keep(game.order, first), function(it) return it.name end)
      for _, trap in ipairs(game.traps) do
        if trap.setter.team == first.team then table.insert(parts, "a trap in " .. trap.zone) end
      end
      return { lead = first.team .. ":", text = table.concat(parts, ", ") }
    end)
  end)
end

local one_item, one_talent = items(1), talents(1)

---An effect: a hunter gains an item, and a Beast a talent.
teams.item_or_talent = effect(
  "gain an item (a Beast: a talent)",
  function(me, cause) return (me.role == "beast" and one_talent or one_item).run(me, cause) end
)
teams.item_or_talent.asks = true

return teams
