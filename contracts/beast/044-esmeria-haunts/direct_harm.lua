-- Harm that is no attack, and defeats that are no death. All work inside a function.

local events = require "stdlib.events"
local harm = require "beast.rules.harm"

local direct_harm = {}

---Deals damage at any range: `direct_harm.deal(target, amount, dealer, cause_name)`.
direct_harm.deal = harm.deal

---Kills at any range: `direct_harm.slay(victim, killer, cause_name)`.
direct_harm.slay = harm.slay

---For a rule that runs instead of a death: it pays and counts as a kill all the same.
---@param it { of: Piece, by: Piece?, at: Place, with: string? }
function direct_harm.count_as_kill(it)
  if it.by then events.raise(kill, { by = it.by, victim = it.of, at = it.at, team = it.by.team, with = it.with }) end
end

return direct_harm
