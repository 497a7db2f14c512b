-- Holding a location for several turns, perhaps in hiding. What is stored is public: the count is worked out
-- from footsteps, so only those who know the way know the count.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local footsteps = require "beast.shared.footsteps"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local vigil = {}

---@alias Moment { footstep: Footstep, company: Place[], starts_turn: boolean }

---@class (partial) Piece
---@field moments Moment[] Its latest turn starts, and each change of position since the first of them.

things.fields("piece", { moments = {} })

---@class VigilParts
---@field by Filter Who keeps it.
---@field on Filter
---@field turns integer
---@field disturbed_by Filter One of these on the keeper's location, at any time, ends the vigil.

---@param moments Moment[]
---@param turns integer
---@return Moment[] latest Those from the start of the last so many turns.
local function latest(moments, turns)
  for nth = #moments, 1, -1 do
    turns = turns - (moments[nth].starts_turn and 1 or 0)
    if turns == 0 then return table.move(moments, nth, #moments, 1, {}) end
  end
  return moments
end

---@param keeper Piece
---@param where Filter
---@return integer? turns Nil if the viewer cannot know.
local function turns_kept(keeper, where)
  local count, held = 0, nil
  for _, moment in ipairs(keeper.moments) do
    local spot = footsteps.place(keeper, moment.footstep)
    if not spot then return nil end
    if table.find(moment.company, spot) or moment.starts_turn and not where.test(spot, keeper) then
      count = 0
    elseif moment.starts_turn then
      count, held = spot == held and count + 1 or 1, spot
    end
  end
  return count
end

---Declares a vigil: starting so many turns in a row on one such location, undisturbed. Returns the condition that
---you have kept it, and the parts of the rule that keeps count. A contract can have one.
---@param parts VigilParts
---@return Condition kept
---@return RuleParts counting
function vigil.new(parts)
  checks.fields(parts, { by = "filter", on = "filter", turns = "number", disturbed_by = "filter" }, "A vigil")
  local turns, where = checks.count(parts.turns, "`turns`"), parts.on
  local words = ("%d turns in a row begun undisturbed on one %s"):format(turns, where.one)
  local kept = conditions.new {
    text = words,
    holds = function(you)
      return (
        turns_kept(you --[[@as Piece]], where) or 0
      ) >= turns
    end,
    progress = function(you)
      return ("%s of %s"):format(turns_kept(you --[[@as Piece]], where) or "?", words)
    end,
  }

  ---@param it table
  local function note(it)
    local company = lists.map(parts.disturbed_by:revealed():all(), function(other) return other.at end)
    for _, keeper in ipairs(parts.by:all()) do
      local starts_turn = is(it, turn_start) and it.by == keeper
      local moment = { footstep = footsteps.now(keeper), company = company, starts_turn = starts_turn }
      keeper.moments = latest(lists.with(keeper.moments, moment), turns)
      if starts_turn and kept.holds(keeper) then
        core.log("{1} has held {2}.", keeper, disclose(keeper, function(spot) return spot end))
      end
    end
  end
  local comings = arrival { of = either(parts.by, parts.disturbed_by) }
  -- Looking before each arrival too catches company that an earlier rule is about to lead away.
  return kept, { before = comings, after = { turn_start { by = parts.by }, comings, hidden_step, reveal }, run = note }
end

return vigil
