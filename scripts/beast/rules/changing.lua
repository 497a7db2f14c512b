-- Turning a piece into another kind, such as a farmer into a noble.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local peering = require "stdlib.peering"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

function change.happens(it)
  core.log(it.of.last_seen and "{1} on {2} becomes {3}." or "{1} becomes {3}.", it.of, it.of.last_seen, text.a(it.into))
  core.set_kind(it.of, it.into)
end

rule "A piece that changes its kind keeps its wounds, but does not die of them" {
  after = change,
  run = function(it) it.of.wounds = math.max(0, math.min(it.of.wounds, questions.answer(health, { of = it.of }) - 1)) end,
}

---An effect: choose one piece, and it becomes another kind, as in `turn_one(noble, farmer)`.
---@param which Filter
---@param kind Filter
---@return Effect
function turn_one(which, kind)
  which = filters.from(which, "piece", "`turn_one`")
  local into = pieces.kind_of(kind, "`turn_one`")
  return effects.new {
    text = ("turn %s into %s"):format(text.a(which.one), text.a(into)),
    asks = true,
    possible = choosing.any(which),
    run = function(me, cause)
      local chosen = choosing.one(me, which:all(me), ("who becomes %s?"):format(text.a(into)), cause, which.reach)
      return chosen ~= nil and events.raise(change, { of = chosen, into = into, with = cause.name })
    end,
  }
end

---An effect for a piece: it becomes another kind.
---@param kind Filter
---@return Effect
function become(kind)
  local into = pieces.kind_of(kind, "`become`")
  return effects.new {
    text = "become " .. text.a(into),
    gain = true,
    run = function(me, cause) return events.raise(change, { of = me, into = into, with = cause.name }) end,
  }
end

---An effect: every such piece becomes another kind.
---@param which Filter
---@param kind Filter
---@return Effect
function turn_every(which, kind)
  which = filters.from(which, "piece", "`turn_every`")
  local into = pieces.kind_of(kind, "`turn_every`")
  return effects.new {
    text = ("turn every %s into %s"):format(which.one, text.a(into)),
    gain = true,
    for_nobody = true,
    run = function(me, cause)
      for _, found in ipairs(peering.picked(me, which)) do
        events.raise(change, { of = found, into = into, with = cause.name })
      end
    end,
  }
end
