-- Pieces that a player gives orders to, as a Beast does to its summons.

local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local text = require "stdlib.text"

---@param count number
---@param these string
---@param which Filter
---@param what Effect|Effect[]
---@return Effect
local function ordering(count, these, which, what)
  local deed = effects.from(what, "An order")
  return effects.new {
    text = ("have %s %s"):format(these, deed.text),
    asks = true,
    possible = choosing.any(which),
    run = function(me, cause)
      local able = which:where(function(it) return not deed.possible or deed.possible(it, cause) end)
      return choosing.several(me, count, able, "who acts?", cause, function(follower)
        -- As its controller, the player answers its questions and is credited with its kills.
        local before = follower.controller or nil
        if follower ~= me then follower.controller = me.controller or me end
        deed.run(follower, cause, true)
        follower.controller = before
      end)
    end,
  }
end

---An effect: choose one such piece, which gets the effects. You decide for it.
---@param which Filter
---@param what Effect|Effect[]
---@return Effect
function order_one(which, what) return ordering(1, text.a(filters.from(which, "piece", "`order_one`").one), which, what) end

---An effect: each such piece gets the effects, in the order that you choose. You decide for them.
---@param which Filter
---@param what Effect|Effect[]
---@return Effect
function order_every(which, what)
  return ordering(math.huge, "each " .. filters.from(which, "piece", "`order_every`").one, which, what)
end
