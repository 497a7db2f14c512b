-- Pulling a piece to your location, for contracts that change whom a pull takes or how far it reaches.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local harm = require "beast.rules.harm"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

local pulling = {}

---The places in a straight line from one, with the steps to each. A line that begins off the compass runs on north.
---@param from Place
---@param range integer
---@return Place[] places
---@return table<Place, integer> steps
local function lines_from(from, range)
  local places, steps = {}, { [from] = 0 }
  local exits, neighbours = core.exits(from)
  for nth, exit in ipairs(exits) do
    local onward, spot = table.find(board.DIRECTIONS, exit) and exit or "north", neighbours[nth] --[[@as Place?]]
    for distance = 1, range do
      if not spot then break end
      if not steps[spot] then table.insert(places, spot) end
      steps[spot] = math.min(steps[spot] or distance, distance)
      spot = core.exit(spot, onward)
    end
  end
  return places, steps
end

---@class PullParts
---@field text string
---@field takes Filter Whom it can pull. `you` is the puller.
---@field from Filter? The puller must stand on such a location.
---@field stretches boolean? Each damage above 1 that an attack would deal adds a step of range, in a straight line.
---@field fatal Filter? Whoever is pulled onto such a location is killed there.
---@field on_kill (Effect|Effect[])?

local PARTS = {
  text = "string",
  takes = "filter",
  from = "filter",
  stretches = "boolean",
  fatal = "filter",
  on_kill = "effect|table",
}

---Has the puller choose a target, and spend the ancient powers that its distance needs.
---@param parts PullParts
---@param me Piece
---@param cause Cause
---@return Piece?
local function aim(parts, me, cause)
  local range = parts.stretches and questions.answer(attack_damage, { by = me, with = cause.name }) or 1
  local powers, targets = parts.stretches and me.powers or 0, {}
  local places, steps = lines_from(me.at, range + powers)
  for _, spot in ipairs((not parts.from or parts.from.test(me.at, me)) and places or {}) do
    lists.extend(targets, parts.takes:keep(core.pieces_in(spot, "being"), me))
  end
  local words = powers > 0 and ("pull whom? (each step beyond %d costs an ancient power)"):format(range) or "pull whom?"
  local target = choosing.one(me, targets, words, cause, range + powers)
  if not target then return nil end
  hiding.is_near(me, me.at, 0)
  local spent = steps[target.at] - range
  if spent > 0 then
    me.powers = me.powers - spent
    core.log("{1} spends {2}.", me, text.some(spent, "ancient power"))
  end
  return target
end

---An effect: pull a piece from an adjacent location to yours. Everyone learns where that is, but you stay hidden.
---@param parts PullParts
---@return Effect
function pulling.pull(parts)
  checks.fields(parts, PARTS, "`pull`")
  local prize = parts.on_kill and effects.from(parts.on_kill, "`on_kill`")
  return effects.new {
    text = prize and ("%s; on a kill, %s"):format(parts.text, prize.text) or parts.text,
    asks = true,
    on_map = true,
    run = function(me, cause)
      local target = aim(parts, me, cause)
      if not target then return false end
      if not (parts.fatal and parts.fatal.test(me.at, me)) then return jumping.jump(target, me.at, cause) end
      core.log("{1} pulls {2} from {3}.", me, target, target.at)
      core.put(target, me.at)
      harm.slay(target, me, cause.name)
      if prize then effects.perform(prize, me, cause) end
    end,
  }
end

return pulling
