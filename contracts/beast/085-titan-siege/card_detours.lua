-- Giving up the movement on a card for something else.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local things = require "stdlib.things"

local detours = {}

---@class Piece
---@field detour ("taken"|"declined")? Its player's answer for the card that it is playing, once they have been asked.

things.fields("piece", { detour = false })

---@param name string?
---@return boolean
local function is_being_played(name)
  local function is_it(card) return card.name == name and card.colour ~= "trap" end
  return lists.find(core.cards(piles.in_play()), is_it) ~= nil
end

---@class DetourParts
---@field who Filter
---@field when Condition?
---@field offer fun(me: Piece): boolean Asks the player, does the other thing if they agree, and says whether they did.

---The parts of a rule: when a card first moves its player, by road or by a jump, they get an offer. If they take it,
---that card does not move them at all.
---@param parts DetourParts
---@return RuleParts
function detours.instead_of_moving(parts)
  checks.fields(parts, { who = "filter", when = "condition", offer = "function" }, "`instead_of_moving`")
  return {
    before = { play { by = parts.who }, move { by = parts.who }, arrival { of = parts.who } },
    when = parts.when,
    run = function(it, me)
      -- Of the three events, only `play` has a card.
      if rawget(it, "card") then
        me.detour = nil
      elseif is_being_played(it.with) then
        me.detour = me.detour or parts.offer(me) and "taken" or "declined"
        if me.detour == "taken" then cancel(it) end
      end
    end,
  }
end

return detours
