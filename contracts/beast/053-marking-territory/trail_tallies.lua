-- Amounts that count the trails found.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local things = require "stdlib.things"

local trail_tallies = {}

---@class (partial) Game
---@field trail_run integer The trails found since the last reveal.
---@field best_trail_run integer

things.fields("game", { trail_run = 0, best_trail_run = 0 })

rule "A run is all the trails that are found between one reveal and the next" {
  before = { trail_found, reveal },
  run = function(it)
    game.trail_run = is(it, trail_found) and game.trail_run + 1 or 0
    game.best_trail_run = math.max(game.best_trail_run, game.trail_run)
  end,
}

---An amount: the most trails that have been found with no reveal between them.
trail_tallies.best_run = conditions.amount {
  one = "trail in the best run",
  many = "trails in the best run",
  of = function() return game.best_trail_run end,
}

---An amount: how far another one is above a number, or 0.
---@param count integer
---@param amount Amount
---@return Amount
function trail_tallies.beyond(count, amount)
  checks.sort(amount, "amount", "`beyond`")
  local words = (" beyond the first %d"):format(checks.count(count, "`beyond`"))
  return conditions.amount {
    one = amount.one .. words,
    many = amount.many .. words,
    of = function(you, round) return math.max(0, amount.of(you, round) - count) end,
    changes_on = amount.changes_on,
  }
end

return trail_tallies
