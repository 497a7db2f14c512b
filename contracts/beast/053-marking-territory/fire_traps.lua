-- The items that are kept out of the deck, and the Fire Traps that the hunters trade for.

local card_reserve = require "beast.shared.card_reserve"
local traps = require "beast.rules.traps"

local TRAP, PRICE = "Fire Trap", 3
local GEAR_UP = "Gear up"

local function set_aside() card_reserve.gather(TRAP, "Wolfsbane") end

step "Set the items aside" { after = "Shuffle the decks", run = set_aside }
rule "Fire Traps and Wolfsbanes are kept out of the item deck" { before = gain, after = turn_end, run = set_aside }

-- The backs of cards are public, so this is no secret.
local items_held = amount("items held", function(holder) return #cards_of(holder.hand, item_card) end)
local team_items = total(items_held, hunters)
local item_holder = hunters:where(at_least(1, items_held))

---@param speaker Piece The hunter who answers for the team.
local function discard_an_item(speaker)
  local payer = choose_one(speaker, item_holder, "who discards an item?", GEAR_UP)
  local item = assert(choose_card(payer, cards_of(payer.hand, item_card), "discard which?", GEAR_UP))
  discard_card(item)
  announce("{1} discards {2}.", payer, item)
end

---@param speaker Piece
local function gear_up(speaker)
  card_reserve.gather(TRAP)
  local prize = card_reserve.spare(TRAP)[1]
  if not prize or value_of(team_items) < PRICE then return end
  local words = ("who gains a Fire Trap, for %d items of the team?"):format(PRICE)
  local taker = choose_one(speaker, hunter, words, { name = GEAR_UP, optional = true })
  if not taker then return end
  for _ = 1, PRICE do
    discard_an_item(speaker)
  end
  trigger(gain, { by = taker, deck = "item", face_up = true, card = prize, with = GEAR_UP })
  gear_up(speaker)
end

rule "Gear up: as a night ends, the hunters may discard 3 items to gain a Fire Trap" {
  after = night_end,
  run = function() gear_up(hunter:first()) end,
}
rule "Abrupt Decay turns a Fire Trap face up, and does not remove it" {
  instead_of = traps.removal { card = TRAP, with = "Abrupt Decay" },
  run = function(it) traps.turn_up(it.trap) end,
}
