-- Tokens that one figure holds at a time, for all to see.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local things = require "stdlib.things"

local keepsakes = {}

---@class Keepsake
---@field holder Filter The figure that has it, dead or alive.
---@field take Effect The recipient gets it, from whoever had it.

---Declares a keepsake, which nobody holds at first. A panel shows who does.
---@param name string
---@return Keepsake
function keepsakes.new(name)
  local field = "holder of " .. checks.sort(name, "string", "`new`")
  things.fields("game", { [field] = false })
  display.panel(name, function() return game[field] and { { text = "held by " .. game[field].name } } or {} end)

  local holder = figure:that("", function(it) return it == game[field] end):called("the " .. field, "the " .. field)
  holder.among = function() return core.all_pieces "figure" end
  local take = effects.new {
    text = "take " .. name,
    gain = true,
    run = function(me)
      game[field] = me
      core.log("{1} takes {2}.", me, name)
    end,
  }
  return { holder = holder, take = take }
end

return keepsakes
