-- The items of hunters who share a hand. They are drawn from the deck, and traps are set in the Beast's zone.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local scripted_traps = require "beast.shared.scripted_traps"
local sharing = require "beast.shared.scripted_hunters.sharing"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local words = {}

rule "No items lie face up: hunters draw theirs from the deck" { market_size { deck = "item", is = 0 } }

---@param spot Place
---@param zone string
---@return boolean
local function borders(spot, zone)
  for _, own in ipairs(zones.of(spot)) do
    for _, place in ipairs(core.places(own)) do
      if lists.find(core.within(place, 1), function(other) return core.is(other, zone) end) then return true end
    end
  end
  return false
end

---The Beast's zone if it has room for a trap, or else one next to it. The result is a public clue to where it is.
---@param quarry Piece
---@return string?
local function zone_for_trap(quarry)
  local left, open = traps.open_zones(), {}
  -- Shuffle the zones first, so that the disclosed result depends only on the Beast's location.
  while left[1] do
    table.insert(open, at_random(left))
    left = lists.without(left, open[#open])
  end
  return disclose(quarry, function(spot)
    return lists.find(open, function(zone) return core.is(spot, zone) end)
      or lists.find(open, function(zone) return borders(spot, zone) end)
  end)
end

step "Lay the traps face up" {
  after = "Pool the hunters' goods",
  run = function() traps.pile_of(figures.players("hunter")[1].team, true) end,
}

---@param me Piece
---@param card Card
local function exchange(me, card)
  local deck = piles.deck "item"
  if deck.size == 0 then decks.move_all(piles.discards "item", deck) end
  core.stack_card(card, deck, "bottom", true)
  core.log("No zone has room for {1}, which goes under the deck. {2} draws {3}.", card, me, core.draw(deck, me.hand))
end

---@param me Piece
---@param card Card
---@return integer
local function cost_of(me, card)
  return math.max(0, questions.answer(price, { by = me, card = card, printed = card.cost }))
end

local function set_traps()
  local me, quarry = sharing.holder(), core.pieces "beast"[1]
  if not me or not quarry then return end
  local function is_due(card) return card.colour == "trap" and cost_of(me, card) <= figures.grudges(me) end
  -- Limit the draws, since a deck that holds only traps would be cycled for ever.
  for _ = 0, piles.deck("item").size + piles.discards("item").size + #sharing.cards() do
    local card = lists.find(sharing.cards(), is_due)
    if not card then break end
    local zone = zone_for_trap(quarry)
    if zone then
      figures.pay(me, cost_of(me, card))
      scripted_traps.set(me, zone, "any habitat", card)
      core.log("{1} sets {2} in {3}.", me, card, zone)
    else
      exchange(me, card)
    end
  end
  sharing.gather()
end

drop_rule "A Beast that is revealed springs every trap that matches, in the order that their team chooses"

rule "A trap springs when the Beast is next revealed in its zone, whatever the habitat" {
  after = reveal,
  run = function(it)
    local waiting = lists.filter(game.traps, function(trap) return core.is(it.at, trap.zone) end)
    while waiting[1] and it.of.at do
      local trap = at_random(waiting) --[[@as Trap]]
      waiting = lists.without(waiting, trap)
      traps.spring(trap, it.of)
    end
  end,
}

-- An effect that checks the item that it drew must do so before a trap is set from the hand.
local LOOKED_AT = "Looking at a drawn item"

rule(
  "As soon as they can pay for a trap, the hunters set it face up, without a turn, in the Beast's zone or else one "
    .. "next to it. With no room there, it goes under the deck and they draw another item"
) {
  after = { gain { by = hunter }, play, reveal, reward, turn_start },
  unless = function(it) return rawget(it, "with") == LOOKED_AT end,
  run = set_traps,
}

---An effect: gain an item, and another if the first is a trap.
words.item_and_another_for_a_trap = effect("gain an item, and a second one if it is a trap", function(me, cause)
  local held = #trap_card:keep(sharing.cards())
  events.raise(gain, { by = me, deck = "item", with = LOOKED_AT })
  local is_trap = #trap_card:keep(sharing.cards()) > held
  set_traps()
  if is_trap then events.raise(gain, { by = me, deck = "item", with = cause.name }) end
end)

---An effect: name a zone, and remove its traps.
words.clear_a_zone = effect("name a zone, and remove its traps", function(me)
  for _, trap in ipairs(traps.in_zone(ask(me, "Name a zone", zones.all()))) do
    traps.remove(trap)
  end
end)

return words
