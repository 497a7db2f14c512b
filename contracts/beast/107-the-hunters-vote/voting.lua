-- The hunters' vote, against the clock. The front end keeps the time, and running out of it is just another answer.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local storage = require "stdlib.storage"

local voting = {}

local SECONDS = 30
local TIME_IS_UP = { id = "timeout", verb = "timeout", label = "Let the time run out", declines = true, seen_by = true }

local has_timed_out = memory "whether the vote has timed out"

---@class Motion: Option
---@field name string
---@field effect Effect

---One thing to vote for.
---@param name string
---@return fun(what: Effect[]): Motion
function voting.motion(name)
  return function(what)
    local id, given = name:lower():gsub(" ", "-"), in_order(what)
    return { id = id, name = name, brief = name, effect = given, label = name .. ": " .. given.text }
  end
end

---The two motions of each vote, by the id of the first. A scheduled step can hold only that id.
---@type table<string, Motion[]>
local ballots = {}

---The secret that holds the id of the motion that a hunter has voted for.
---@param voter Piece
---@return SecretValue
local function vote_of(voter)
  local name = voter.name .. "'s vote"
  return core.secret(name) or core.add_secret(name)
end

step "Cast a vote" {
  at_once = true,
  ---@param it { ballot: string, voter: Piece, is_first: boolean }
  run = function(it)
    if has_timed_out:value() then return end
    local voter, first, second = it.voter, table.unpack(ballots[it.ballot])
    local query = { kind = "vote", text = "vote for which?", options = { first, second, TIME_IS_UP } }
    query.seen_by, query.timer = voter.seat, { seconds = SECONDS, answer = TIME_IS_UP.id, goes_on = not it.is_first }
    local chosen = asking.ask(voter, query)
    if chosen == TIME_IS_UP then
      has_timed_out:set(true)
      return announce "The time has run out."
    end
    core.set_secret(vote_of(voter), chosen.id, { first.id, second.id }, voter.seat)
  end,
}

---Shows everyone the votes.
---@param voters Piece[]
---@param first Motion
---@param second Motion
---@return Motion? winner
local function count_votes(voters, first, second)
  local lead_of_first = 0
  for _, voter in ipairs(voters) do
    local chosen = storage.disclose(vote_of(voter), function(id) return id == first.id end) and first or second
    announce("{1} votes for {2}.", voter, chosen.name)
    lead_of_first = lead_of_first + (chosen == first and 1 or -1)
  end
  if lead_of_first == 0 then return announce "The vote is tied." end
  return lead_of_first > 0 and first or second
end

step "Count the votes" {
  ---@param it { ballot: string, voters: Piece[], to: Piece, cause: Cause }
  run = function(it)
    local first, second = table.unpack(ballots[it.ballot])
    local query = { kind = "vote", text = "Choose for the voters", options = { first, second } }
    local carried = not has_timed_out:value() and count_votes(it.voters, first, second) or asking.ask(the_beast, query)
    has_timed_out:set(false)
    announce("{1} is chosen.", carried.name)
    give(it.to, carried.effect, it.cause)
  end,
}

---An effect: once the open step is over, the hunters vote, and you get the motion that has the most votes. After a
---tie or a timeout, the Beast chooses.
---@param first Motion
---@param second Motion
---@return Effect
function voting.between(first, second)
  local ballot = assert(first.id)
  ballots[ballot] = { first, second }
  local words = "a vote within %d seconds, or else the Beast chooses, between %s; or %s"
  return effect(words:format(SECONDS, first.label, second.label), function(me, cause)
    local voters, plain_cause = hunter:all(), { name = cause.name, optional = cause.optional }
    for nth, voter in ipairs(voters) do
      schedule("Cast a vote", { ballot = ballot, voter = voter, is_first = nth == 1 })
    end
    schedule("Count the votes", { ballot = ballot, voters = voters, to = me, cause = plain_cause })
  end):skippable()
end

return voting
