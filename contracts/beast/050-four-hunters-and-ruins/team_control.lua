-- Pieces that teams take from each other.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"

local control = {}

---Such pieces that your team controls.
---@param which Filter
---@return Filter
function control.yours(which)
  return which
    :that("", function(it, you) return it.team == you.team end)
    :called("controlled " .. which.one, "controlled " .. which.many)
end

---An effect: if you are in the open, your team takes control of each such piece on your location.
---@param which Filter
---@return Effect
function control.take(which)
  return effect(("take control of each %s here"):format(which.one), function(me)
    for _, it in ipairs(me.hidden and {} or which:here():all(me)) do
      if it.team ~= me.team then core.log("{1} takes control of {2} on {3}.", me, it, it.at) end
      it.team = me.team
    end
  end)
end

---Adds a panel that says who controls each such piece.
---@param title string
---@param which Filter
function control.show(title, which)
  display.panel(title, function()
    return lists.map(
      which:all(),
      function(it) return { lead = ("%s on %d:"):format(it.name, it.at.number), text = it.team or "nobody" } end
    )
  end)
end

return control
