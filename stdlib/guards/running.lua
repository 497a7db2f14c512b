-- Tells the core when the user's own rules run. An error can then name the rule, and `check` can list the rules that
-- never run and the rules that read a secret.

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

---Wraps a function of a user's rule, so that the leak search knows when it runs. For a phrase, the name is empty.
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

---Wraps a user's rule's condition, to tell the core each time that the rule takes effect.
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
