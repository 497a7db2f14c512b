-- What a contract can tell the bots, where its goals alone would not lead them to play well.

local aims = require "stdlib.bots.aims"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local filters = require "stdlib.filters"

local hints = {}

local USUAL_WORTH = 20

---@class HintParts
---@field by Filter Who it is for.
---@field wants Condition? They work towards this, as they would towards an ending.
---@field picks string? They favour the card, action or other option of this name.
---@field worth number? A win is worth 100, and a hint usually 20. Below 0, they avoid it.
---@field when Condition? It holds only then.

---@type HintParts[]
local all = {}

---Advises the bots. It changes no rule, and is not on the card:
---`hint "The king needs company" { by = king, wants = at_least(1, number_of(pawn:here())), worth = 10 }`.
---@param name string
---@return fun(parts: HintParts)
function hint(name)
  checks.at_top "hint"
  checks.sort(name, "string", "`hint`")
  return function(parts)
    local sorts = { by = "filter", wants = "condition", picks = "string", worth = "number", when = "condition" }
    checks.fields(parts, sorts, "A hint")
    filters.from(parts.by, "piece", "A hint's `by`")
    if not parts.wants == not parts.picks then checks.fail("The hint '%s' needs either `wants` or `picks`.", name) end
    table.insert(all, parts)
  end
end

aims.add_source(function(to)
  for _, advice in ipairs(all) do
    for _, you in ipairs(advice.wants and advice.by:all() or {}) do
      if (you.seat or you.owner) and (not advice.when or advice.when.holds(you)) then
        aims.add(to, you, advice.wants, advice.worth or USUAL_WORTH, true)
      end
    end
    -- In the setup, a figure chooses before it is on the map, where the hint may not be able to judge it.
    for _, you in ipairs(game.round == 0 and advice.wants and not advice.when and advice.by:anywhere():all() or {}) do
      if you.seat and not you.last_seen then aims.add_means(to, you, advice.wants, advice.worth or USUAL_WORTH) end
    end
  end
end)

---@param option any
---@return string
function hints.name_of(option)
  if type(option) ~= "table" then return tostring(option) end
  local named = option.card or option.piece or option.upgrade or option
  return named.name or option.id or ""
end

---Adds what the hints make of each option to its score.
---@param query Query
---@param scores number[]
function hints.weigh(query, scores)
  local you = all[1] and core.class_of(query.who) == "piece" and query.who
  if not you then return end
  for _, advice in ipairs(all) do
    if advice.picks and advice.by.test(you, you) and (not advice.when or advice.when.holds(you)) then
      for nth, option in ipairs(query.options) do
        if hints.name_of(option) == advice.picks then scores[nth] = scores[nth] + (advice.worth or USUAL_WORTH) end
      end
    end
  end
end

return hints
