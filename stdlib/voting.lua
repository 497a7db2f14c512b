-- A vote, perhaps against the clock. The front end keeps the time, and running out of it is just another
-- answer, so replays, tests and bots never wait.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local TIME_IS_UP = { id = "timeout", verb = "timeout", label = "Let the time run out", declines = true }

---@class Motion: Option
---@field name string
---@field effect Effect

---For `vote`: one thing to vote for, as in `motion "Rest" { heal(1) }`.
---@param name string
---@return fun(what: Effect|Effect[]): Motion
function motion(name)
  checks.sort(name, "string", "`motion`")
  return function(what)
    local given = effects.from(what, "A motion")
    local parts = { id = text.slug(name), name = name, effect = given, label = name .. ": " .. given.text }
    return setmetatable(parts, { __index = { sort = "motion" }, __tostring = function() return name end })
  end
end

---@class VoteParts
---@field by Filter Each of these has one vote, and votes in the open.
---@field seconds integer? How long they have, all together.
---@field otherwise Filter Who chooses after a tie, or when the time has run out.
---@field [integer] Motion

---@param parts VoteParts
---@param me Piece
---@return Motion? winner
local function count_votes(parts, me)
  local votes = {}
  for nth, voter in ipairs(filters.members(parts.by, me)) do
    local options = lists.extend({}, parts)
    options[#options + 1] = parts.seconds and TIME_IS_UP
    local timer = parts.seconds and { seconds = parts.seconds, answer = TIME_IS_UP.id, goes_on = nth > 1 }
    local chosen = asking.ask(voter, { kind = "vote", text = "vote for which?", options = options, timer = timer })
    if chosen == TIME_IS_UP then return core.log "The time has run out." end
    core.log("{1} votes for {2}.", voter, chosen.name)
    votes[chosen.name] = (votes[chosen.name] or 0) + 1
  end
  local highest = 0
  for _, count in pairs(votes) do
    highest = math.max(highest, count)
  end
  local leaders = lists.filter(parts, function(it) return votes[it.name] == highest end)
  if #leaders ~= 1 then return core.log "The vote is tied." end
  return leaders[1]
end

---An effect: there is a vote, and you get the motion that has the most votes.
---@param parts VoteParts
---@return Effect
function vote(parts)
  checks.fields(parts, { "motion", by = "filter", seconds = "number", otherwise = "filter" }, "`vote`")
  checks.sort(parts.by, "filter", "A vote's `by`")
  checks.sort(parts.otherwise, "filter", "A vote's `otherwise`")
  if not parts[2] then checks.fail "A vote needs at least two motions." end
  local limit = parts.seconds and " within " .. text.count(checks.count(parts.seconds, "`seconds`"), "second") or ""
  local motions = table.concat(lists.map(parts, function(it) return it.label end), "; or ")
  return effects.new {
    text = ("a vote%s, or else %s chooses, between %s"):format(limit, text.a(parts.otherwise.one), motions),
    asks = true,
    run = function(me, cause)
      local query = { kind = "vote", text = "Choose for the voters", options = lists.extend({}, parts) }
      local carried = count_votes(parts, me) or asking.ask(parts.otherwise:all(me)[1], query)
      core.log("{1} is chosen.", carried.name)
      return effects.perform(carried.effect, me, cause)
    end,
  }
end
