-- Remembering where a piece was, without storing a secret. While it is hidden, a footstep is only the number of
-- a movement card, and its place is looked up in the row by whoever may see that.

local core = require "stdlib.core"
local lists = require "stdlib.lists"

local footsteps = {}

---A place, or the number of a movement card among all that the piece has laid in the game.
---@alias Footstep Place|integer

local shown_path = memory "where the movement cards that have been shown led"

---@param who Piece
---@return Place[]
local function walked(who) return shown_path:value(who) or {} end

rule "A reveal shows everyone where the Beast has been" {
  before = reveal { of = beast:hidden() },
  run = function(it)
    local _, path = core.walk(it.of)
    shown_path:set(lists.extend(table.clone(walked(it.of)), path), it.of)
  end,
}

---Inside a function, where a piece is now, in a form that may be stored in the open.
---@param who Piece
---@return Footstep
function footsteps.now(who) return who.hidden and #walked(who) + core.hidden_steps(who) or who.at end

---Inside a function, a footstep's place in the row of movement cards, if it is still face down.
---@param who Piece
---@param footstep Footstep
---@return integer?
function footsteps.card(who, footstep)
  return type(footstep) == "number" and footstep > #walked(who) and footstep - #walked(who) or nil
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
  if not nth then return walked(who)[footstep] end
  local _, path = core.walk(who)
  return path and path[nth]
end

return footsteps
