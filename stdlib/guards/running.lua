-- Tells the core when the user's own rules run, so that an error can name them, and `check` can list those that never
-- do and those that read a secret.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local modules = require "stdlib.engine.modules"

local running = {}

---@generic F: function
---@param name string
---@param run F
---@return F
function running.rule(name, run)
  local place = modules.game and checks.here()
  if not place then return run end
  return function(...)
    core.enter(name, place)
    run(...)
    core.leave()
  end
end

---For the leak search, wraps a part of one of the user's own rules, or with no name a part of a phrase.
---@generic F: function?
---@param name string
---@param run F
---@return F
function running.part(name, run)
  local place = core.is_watched and run and modules.game and checks.here()
  if not place then return run end
  return function(...)
    core.enter_part(name, place)
    return core.leave(run(...))
  end
end

---Wraps the last test before a rule takes effect.
---@param name string
---@param applies (fun(it: table, you: Piece?): any)?
---@return (fun(it: table, you: Piece?): any)?
function running.firing(name, applies)
  if not modules.game then return applies end
  applies = running.part(name, applies)
  return function(it, you)
    if applies and not applies(it, you) then return false end
    core.fired(name)
    return true
  end
end

return running
