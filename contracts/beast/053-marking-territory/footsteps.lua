-- Remembering where a piece was, without storing a secret. While it is hidden, a footstep is only the number of
-- a movement card, and its place is looked up in the row by whoever may see that.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local footsteps = {}

---A place, or the number of a movement card among all that the piece has laid in the game.
---@alias Footstep Place|integer

---@class (partial) Piece
---@field walked Place[] Where each of its movement cards led, for those that have been shown.

things.fields("piece", { walked = {} })

rule "A reveal shows everyone where the Beast has been" {
  before = reveal { of = beast:hidden() },
  run = function(it) it.of.walked = lists.extend(table.clone(it.of.walked), (select(2, core.walk(it.of)))) end,
}

---Inside a function, where a piece is now, in a form that may be stored in the open.
---@param who Piece
---@return Footstep
function footsteps.now(who) return who.hidden and #who.walked + core.hidden_steps(who) or who.at end

---Inside a function, a footstep's place in the row of movement cards, if it is still face down.
---@param who Piece
---@param footstep Footstep
---@return integer?
function footsteps.card(who, footstep)
  return type(footstep) == "number" and footstep > #who.walked and footstep - #who.walked or nil
end

---Inside a function, where a footstep was, or nil if the viewer cannot know. The answer may be a secret.
---@param who Piece
---@param footstep Footstep
---@return Place?
function footsteps.place(who, footstep)
  if type(footstep) ~= "number" then
    return footstep --[[@as Place]]
  end
  local nth = footsteps.card(who, footstep)
  if not nth then return who.walked[footstep] end
  local _, path = core.walk(who)
  return path and path[nth]
end

return footsteps
