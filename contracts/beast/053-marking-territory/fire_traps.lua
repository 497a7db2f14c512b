-- The items that are kept out of the deck, and the Fire Traps that the hunters trade for.

local card_reserve = require "beast.shared.card_reserve"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local traps = require "beast.rules.traps"

local TRAP, PRICE = "Fire Trap", 3
local GEAR_UP = { name = "Gear up" }

local function set_aside() card_reserve.gather(TRAP, "Wolfsbane") end

step "Set the items aside" { after = "Shuffle the decks", run = set_aside }
rule "Fire Traps and Wolfsbanes are kept out of the item deck" { before = gain, after = turn_end, run = set_aside }

---How many items a figure holds, which is public.
---@param holder Piece
---@return integer
local function items_held(holder) return core.count(holder.hand, "item") end

---@param speaker Piece The hunter who answers for the team.
local function discard_an_item(speaker)
  local holders = lists.filter(figures.players "hunter", function(it) return items_held(it) > 0 end)
  local payer = assert(choosing.one(speaker, holders, "who discards an item?", GEAR_UP))
  hands.discard(payer, assert(hands.choose(payer, core.cards(payer.hand, "item"), "discard which?", GEAR_UP)))
end

---@param speaker Piece
local function gear_up(speaker)
  card_reserve.gather(TRAP)
  local prize, team = card_reserve.spare(TRAP)[1], figures.players "hunter"
  if not prize or lists.sum(team, items_held) < PRICE then return end
  local words = ("who gains a Fire Trap, for %d items of the team?"):format(PRICE)
  local taker = choosing.one(speaker, hunter:at(any_place):keep(team), words, { name = GEAR_UP.name, optional = true })
  if not taker then return end
  for _ = 1, PRICE do
    discard_an_item(speaker)
  end
  events.raise(gain, { by = taker, deck = "item", face_up = true, card = prize, with = GEAR_UP.name })
  gear_up(speaker)
end

rule "Gear up: as a night ends, the hunters may discard 3 items to gain a Fire Trap" {
  after = night_end,
  run = function() gear_up(hunter:all()[1]) end,
}
rule "Abrupt Decay turns a Fire Trap face up, and does not remove it" {
  instead_of = traps.removal { card = TRAP, with = "Abrupt Decay" },
  run = function(it) traps.turn_up(it.trap) end,
}
