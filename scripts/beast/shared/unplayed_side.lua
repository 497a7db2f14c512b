-- A side that nobody plays, such as the settlers. It has a scripted seat with no figure and no turns, so that it
-- can earn rewards and win. Requiring it adds a step for those rewards, and leaves the dead and such seats out of the
-- draft.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

-- This module leaves a seat that has no figure out of the draft.
require "beast.shared.last_alive"

local unplayed_side = {}

local rewards_paid = events.new("rewards_paid", { fields = { night = "number" } })

step "Rewards of unplayed sides" {
  after = "Rewards",
  run = function() events.raise(rewards_paid, { night = game.round }) end,
}

---@class UnplayedSide
---@field wins fun(parts: EndingParts) How it wins, as for `beast_wins`.
---@field reward fun(number: integer, parts: { needs: Condition?, gets: Effect|Effect[] }) Its reward on one night, which comes after the players'.
---@field seat fun(): Seat Inside a function, its seat.
---@field as_winner Filter For `final_night`: the side wins, whether or not any piece of it lives.

---Declares the side, and gives its `wins`, `reward`, `seat` and `as_winner`.
---@param name string In the plural: "settlers".
---@return UnplayedSide
function unplayed_side.side(name)
  local title = text.capital(checks.sort(name, "string", "`side`"))
  checks.declare("team", name)
  step("Seat the " .. name) { after = "Take seats", run = function() core.add_seat(name, name).scripted = true end }

  local function its_seat()
    return lists.filter(core.seats(), function(chair) return chair.name == name end)
  end

  return {
    seat = function() return assert(its_seat()[1]) end,
    as_winner = filters.new {
      class = "piece",
      one = "the " .. name,
      many = "the " .. name,
      test = function() return true end,
      among = its_seat,
    },
    wins = function(parts) endings.add(title, its_seat, parts, "wins") end,
    reward = function(number, parts)
      checks.fields(parts, { needs = "condition", gets = "effect|table" }, "A reward")
      local needs, gets = parts.needs, effects.from(parts.gets, "`gets`")
      local terms = needs and ", for " .. needs.text or ""
      rule(("The %s' reward on night %d%s: %s"):format(name, number, terms, gets.text)) {
        after = rewards_paid { night = number },
        when = needs,
        run = function()
          core.log("The {1} earn the night's reward.", name)
          gets.run(game.order[1], { name = "Reward" })
        end,
      }
      endings.show_goals(function()
        if not needs or math.max(1, game.round) ~= number then return {} end
        return { endings.goal(title, "night " .. number, needs) }
      end)
    end,
  }
end

---Inside a function, turns a location into a settlement, and puts one new piece of each of these kinds there.
---@param where Place
---@param kinds Filter[]
---@param cause Cause
function unplayed_side.settle(where, kinds, cause)
  if events.raise(habitat_change, { at = where, into = "settlement", with = cause.name }) then
    core.log("{1} becomes a settlement.", where)
  end
  for _, kind in ipairs(kinds) do
    board.add(pieces.kind_of(kind, "`settle`"), where, nil, cause)
  end
end

return unplayed_side
