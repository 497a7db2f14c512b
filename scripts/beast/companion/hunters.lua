-- A hunter's menu.

local answers = require "beast.companion.answers"
local deeds = require "beast.companion.deeds"
local core = require "stdlib.core"
local events = require "stdlib.events"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local traps = require "beast.rules.traps"

local FREELY = deeds.FREELY

---@return Piece[]
local function hidden_beasts() return beast:hidden():all() end

---@return Piece?
local function is_anyone_hidden() return hidden_beasts()[1] end

---@param count integer
---@return fun()
local function turning_up(count)
  return function()
    for _, quarry in ipairs(hidden_beasts()) do
      local last = core.hidden_steps(quarry)
      for nth = math.max(1, last - count + 1), last do
        answers.give("Movement card %d of %s is %s.", nth, quarry.name, hiding.turn_up_card(quarry, nth))
      end
    end
  end
end

---@param me Piece
local function search_here(me) events.raise(search, { by = me, at = me.at }) end

---@param me Piece
local function build_here(me)
  answers.after_looking(me, function() build_watchtower.run(me, FREELY) end)
end

---@param me Piece
local function set_a_trap(me)
  local trap = traps.lay(me, traps.open_zones())
  answers.give("Lay the card of trap %d face down by %s.", trap.serial, trap.zone)
end

---@type Deed[]
return lists.extend({
  deeds.new("Search", "is the Beast here?", search_here, is_anyone_hidden),
  deeds.new("Turn up", "the last movement card", turning_up(1), is_anyone_hidden),
  deeds.new("Set a trap", "only hunters see its habitat", set_a_trap, function() return traps.open_zones()[1] end),
  deeds.new("Watchtower", "build one here", build_here),
  deeds.transform,
  deeds.jump,
  deeds.new("Turn up two", "the last two movement cards", turning_up(2), is_anyone_hidden),
  deeds.unlocking "Townswatch",
}, deeds.for_anyone)
