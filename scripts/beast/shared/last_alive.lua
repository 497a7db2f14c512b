-- A free-for-all that goes on after a player has died. Requiring it leaves the dead
-- out of the draft, which then follows the plan for as many players as are alive.

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local lists = require "stdlib.lists"

local last_alive = {}

---Inside a function, the players who are alive, in turn order.
---@return Piece[]
function last_alive.players()
  return lists.filter(game.order, function(player) return not player.dead end)
end

---A condition: you are alive, and no other player is.
last_alive.is_you = conditions.new {
  text = "all other players are dead",
  changes_on = { death },
  holds = function(you)
    local living = last_alive.players()
    return living[1] == you and not living[2]
  end,
  ways = { function(you) return #lists.without(last_alive.players(), you) end },
}

---@param chair Seat
---@return boolean
local function is_in_play(chair)
  return lists.find(last_alive.players(), function(player) return player.seat == chair end) ~= nil
end

---@param it { of: Piece }
---@return string|false
function draft_circle.usually(it) return is_in_play(it.of.seat) and "the living" end

---@return integer
function draft_size.usually() return #lists.filter(core.seats(), is_in_play) end

return last_alive
