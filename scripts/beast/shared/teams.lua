-- Games of several teams: which team a piece belongs to, who chooses and plays first, and what the screen shows.

local checks = require "stdlib.checks"
local display = require "stdlib.display"
local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"

local teams = {}

---Such pieces of your own team.
---@param which Filter
---@return Filter
function teams.own(which) return which:where(friend):called("friendly " .. which.one, "friendly " .. which.many) end

---Such pieces of another team.
---@param which Filter
---@return Filter
function teams.opposing(which) return which:where(enemy):called("opposing " .. which.one, "opposing " .. which.many) end

---For the `run` of the step "Choose characters": the figures are chosen from the lowest rank up. Turns still go in
---seat order.
---@param rank_of fun(slot: Slot): integer From 1 up.
function teams.choose_characters(rank_of)
  local slots, added = lineup.slots(), {}
  local ranks = lists.map(slots, rank_of)
  for rank = 1, math.max(table.unpack(ranks)) do
    for nth, slot in ipairs(slots) do
      if ranks[nth] == rank then added[nth] = lineup.fill(slot) end
    end
  end
  game.order = added
end

---An effect: the next Beast round the table becomes the first player.
teams.next_beast_leads = effect(
  "the next Beast goes first",
  function(_, cause) go_first.run(figures.players "beast"[2] or game.order[1], cause) end
)

---Shows among the goals the score of each team that has a Beast.
---@param score Amount
function teams.show_score(score)
  checks.sort(score, "amount", "`teams.show_score`")
  endings.show_goals(function()
    return lists.map(figures.one_per_team(figures.players "beast"), function(it)
      local have = score.of(it)
      return { side = it.name, prize = "the last night", progress = "score " .. have, have = have, met = false }
    end)
  end)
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

return teams
