-- Buying Bear Necessities at the moments of a turn when its menu is not open.

local actions = require "stdlib.actions"
local flocks = require "flocks"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

local steps_left = counter("steps left of its move"):per_piece():unlisted()
local prowl = assert(lists.find(actions.all, function(it) return it.name == "Bear Necessities" end))

---Offers it to the active player, for as long as they want it and can take it.
---@param mover Piece? One that is in the middle of a move.
local function offer(mover)
  local me = game.active
  while me and actions.is_open(prowl, me, {}) and confirm(me, "Bear Necessities: pay a grudge now?") do
    if mover then flocks.catch_up(mover) end
    actions.take(prowl, me)
  end
end

---Whether a deed is the whole of its card, so that the turn's menu comes next anyway.
---@param it { by: Piece, with: string|false }
---@return boolean
local function ends_the_card(it)
  local printed = it.by == game.active and it.with and it.with ~= "Hydra" and things.defaults("card", it.with)
  if not printed then return false end
  local words = wording.effect(printed, "beast")
  return not (words:find " & " or words:find ", then ")
end

rule "Bear Necessities can be bought at any time in your turn: after each move, attack, summon, transformation or talent gained" {
  after = { move, attack, summon, transform, gain },
  unless = ends_the_card,
  run = function() offer() end,
}
rule "It can be bought between the steps of a move too. Sheep that come along are then with the mover" {
  before = move,
  after = arrival { walked = true },
  run = function(it)
    if is(it, move) then return steps_left:set(it.steps, it.by) end
    steps_left:add(-1, it.of)
    if steps_left:value(it.of) > 0 then offer(it.of) end
  end,
}
