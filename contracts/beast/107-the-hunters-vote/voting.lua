-- The hunters' vote, against the clock. The front end keeps the time, and running out of it is just another answer.

local asking = require "stdlib.asking"
local effects = require "stdlib.effects"
local text = require "stdlib.text"

local voting = {}

local SECONDS = 30
local TIME_IS_UP = { id = "timeout", verb = "timeout", label = "Let the time run out", declines = true }

---@class Motion: Option
---@field name string
---@field effect Effect

---One thing to vote for.
---@param name string
---@return fun(what: Effect[]): Motion
function voting.motion(name)
  return function(what)
    local given = effects.from(what, "A motion")
    return { id = text.slug(name), name = name, effect = given, label = name .. ": " .. given.text }
  end
end

---@param first Motion
---@param second Motion
---@return Motion? winner
local function count_votes(first, second)
  local lead_of_first = 0
  for nth, voter in ipairs(hunter:all()) do
    local timer = { seconds = SECONDS, answer = TIME_IS_UP.id, goes_on = nth > 1 }
    local options = { first, second, TIME_IS_UP }
    local chosen = asking.ask(voter, { kind = "vote", text = "vote for which?", options = options, timer = timer })
    if chosen == TIME_IS_UP then return announce "The time has run out." end
    announce("{1} votes for {2}.", voter, chosen.name)
    lead_of_first = lead_of_first + (chosen == first and 1 or -1)
  end
  if lead_of_first == 0 then return announce "The vote is tied." end
  return lead_of_first > 0 and first or second
end

---An effect: you get the motion that has the most votes. After a tie or a timeout, the Beast chooses.
---@param first Motion
---@param second Motion
---@return Effect
function voting.between(first, second)
  local words = "a vote within %d seconds, or else the Beast chooses, between %s; or %s"
  return effects.new {
    text = words:format(SECONDS, first.label, second.label),
    asks = true,
    run = function(me, cause)
      local query = { kind = "vote", text = "Choose for the voters", options = { first, second } }
      local carried = count_votes(first, second) or asking.ask(the_beast, query)
      announce("{1} is chosen.", carried.name)
      return effects.perform(carried.effect, me, cause)
    end,
  }
end

return voting
