-- A player gives up their figure, for a Beast or for a watchtower.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local summoning = require "beast.rules.summoning"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

local shifting = {}

---@class Piece
---@field former Piece? The figure that its player gave up for it.

things.fields("piece", { former = false })

---Inside a function, discards a figure's whole hand, and returns how many cards that was.
---@param me Piece
---@return integer
function shifting.discard_hand(me)
  local held = core.cards(me.hand)
  for _, card in ipairs(held) do
    piles.discard(card)
  end
  return #held
end

---Takes a figure off the map, and its upgrades out of force.
---@param me Piece
local function retire(me)
  for _, name in ipairs(me.upgrades) do
    if upgrades.by_name[name].is_rule then rules.switch(name, me, false) end
  end
  me.upgrades = {}
  core.log("{1} leaves the game.", me)
  core.put(me, decks.pile("figures given up", true))
end

---Inside a function, a player swaps their figure for a Beast that is off the map. It stands unhurt in their place,
---with its abilities and their grudges and ancient powers. It keeps their `role`, so their side's rewards are its own.
---@param me Piece
---@param body Piece
function shifting.become(me, body)
  local where, hand = me.at, me.hand
  core.log("{1} becomes {2}.", me, body)
  shifting.discard_hand(me)
  retire(me)
  for _, stray in ipairs(summoning.of(body)) do
    core.reveal(stray)
    remove_from_game(stray)
  end
  shifting.discard_hand(body)
  decks.move_all(body.spent, hand)
  me.hand, body.hand = body.hand, hand
  body.seat, body.team, body.role, body.former = me.seat, me.team, me.role, me
  body.dead, body.wounds, body.grudges, body.powers = false, 0, me.grudges, me.powers
  me.grudges, me.powers = 0, 0
  game.order = lists.map(lists.without(game.order, body), function(it) return it == me and body or it end)
  jumping.jump(body, where, {})
end

---For `return_place`: where the figure that was given up would have returned.
---@param it { of: Piece }
---@return Filter
function shifting.return_as_before(it) return questions.answer(return_place, { of = it.of.former }) end

---Inside a function, a watchtower takes a figure's place, with the health that the figure had left.
---@param me Piece
---@param cause Cause
function shifting.harden(me, cause)
  local tower = build_watchtower.run(me, cause)
  if tower then tower.printed_health = health_left.of(me) end
  retire(me)
end

return shifting
