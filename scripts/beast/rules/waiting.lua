-- What a figure gets before it has entered the map. All that needs a location waits until it has one.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local waiting = {}

---Private.
---@class Game
---@field waiting { who: Piece, step: string, arguments: table }[] The steps that wait for a figure to enter the map.

things.fields("game", { waiting = {} })

---The deeds that work the same off the map, as long as their parts do.
local PLACELESS = {
  ["in order"] = true,
  ["in any order"] = true,
  ["one of"] = true,
  cards = true,
  grudges = true,
  powers = true,
  upgrade = true,
}

---Inside a function, whether a figure has yet to enter the map.
---@param who Piece
---@return boolean
function waiting.is_outside(who) return not who.at and not who.dead end

---Whether an effect is only about cards, grudges, powers and upgrades.
---@param what Effect
---@return boolean
function waiting.is_placeless(what)
  local gist = what.gist
  if what.on_map or not (gist and PLACELESS[gist.deed]) then return false end
  return not lists.find(gist.parts or {}, function(part) return not waiting.is_placeless(part) end)
end

---Inside a function, whether some of an effect would be lost on a figure that is off the map.
---@param what Effect
---@param who Piece
---@param cause Cause
---@return boolean
function waiting.needs_the_map(what, who, cause)
  local gist = what.gist
  if what.on_map or gist and not PLACELESS[gist.deed] then return true end
  if not gist then return what.possible ~= nil and not what.possible(who, cause) end
  return lists.find(gist.parts or {}, function(part) return waiting.needs_the_map(part, who, cause) end) ~= nil
end

---Inside a function, has a step run once a figure is on the map. During setup, it waits for all the figures.
---@param who Piece
---@param step_name string
---@param arguments table
function waiting.add(who, step_name, arguments)
  game.waiting = lists.with(game.waiting, { who = who, step = step_name, arguments = arguments })
end

step "Use what waited for the map" {
  run = function()
    if not game.waiting[1] then return end
    for _, it in ipairs(game.waiting) do
      if it.who.at then core.schedule(it.step, it.arguments) end
    end
    game.waiting = lists.filter(game.waiting, function(it) return not it.who.at end)
  end,
}

rule "A figure that joins after setup uses what waited for it as it arrives" {
  after = arrival { from = false },
  when = function() return game.round > 0 and game.waiting[1] end,
  run = function() core.schedule "Use what waited for the map" end,
}

return waiting
