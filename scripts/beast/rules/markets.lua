-- Items and talents: three of each lie face up, and the rest in a deck.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

local markets = {}

local FACE_UP = 3

---How many cards of the "item" or "talent" deck lie face up.
market_size = questions.new("market_size", { fields = { deck = "deck" }, usually = FACE_UP })

---Draws the top card. An empty deck is remade from its discards.
---@param deck string
---@param to Pile
---@param shown_to Audience?
---@return Card?
function markets.draw(deck, to, shown_to) return decks.draw(piles.deck(deck), piles.discards(deck), to, shown_to) end

---@param deck string
---@return boolean
local function can_draw(deck) return piles.deck(deck).size + piles.discards(deck).size > 0 end

---@param deck string
local function fill(deck)
  local market = piles.market(deck)
  for _ = market.size + 1, questions.answer(market_size, { deck = deck }) do
    markets.draw(deck, market)
  end
end

step "Turn up the markets" {
  run = function()
    for _, deck in ipairs { "item", "talent" } do
      decks.move_all(piles.market(deck), piles.discards(deck))
      fill(deck)
    end
  end,
}

---An effect: the gaps in a market are filled.
---@param deck "item"|"talent"
---@return Effect
function refill(deck)
  if deck ~= "item" and deck ~= "talent" then checks.fail '`refill` needs "item" or "talent".' end
  local words = ("refill the %s market"):format(deck)
  return effects.new { text = words, gain = true, for_nobody = true, run = function() fill(deck) end }
end

function gain.happens(it)
  local me = it.by
  if it.face_up then
    core.move_card(it.card, me.hand)
    return core.log("{1} takes {2} from the market.", me, it.card)
  end
  local audience = figures.onlookers(me)
  local card = markets.draw(it.deck, me.hand, audience)
  it.cancelled = not card
  if not card then return end
  core.log("{1} draws {2}.", me, text.a(it.deck))
  core.tell(audience, "It is {1}.", card)
end

local FROM_THE_DECK = { id = "draw", verb = "draw", label = "The top card of the deck" }

---@param me Piece
---@param deck string
---@param cause Cause
local function take_one(me, deck, cause)
  local options = core.distinct(core.cards(piles.market(deck))) --[[@as any[] ]]
  if can_draw(deck) then options[#options + 1] = FROM_THE_DECK end
  local query = { kind = deck, text = choosing.text, words = "take which {kind}?", cause = cause, public = true }
  query.options, query.label = options, wording.label
  local chosen = asking.offer(me, query, not (cause.optional and questions.answer(refusing_gains, { by = me })))
  local face_up = chosen ~= FROM_THE_DECK
  if chosen then
    events.raise(gain, { by = me, deck = deck, face_up = face_up, card = face_up and chosen, with = cause.name })
  end
end

---@param deck string
---@param count integer
---@return Effect
local function gaining(deck, count)
  return effects.new {
    text = "gain " .. text.some(checks.count(count, ("`%ss`"):format(deck)), deck),
    gist = { deed = "cards", count = count },
    asks = true,
    run = function(me, cause)
      for _ = 1, count do
        if not me.dead then take_one(me, deck, cause) end
      end
    end,
  }
end

---@param deck string
---@param count integer
---@return Effect
local function drawing(deck, count)
  return effects.new {
    text = "gain " .. text.some(checks.count(count, ("`random_%ss`"):format(deck)), "random " .. deck),
    gist = { deed = "cards", count = count },
    gain = true,
    run = function(me, cause)
      for _ = 1, count do
        events.raise(gain, { by = me, deck = deck, with = cause.name })
      end
    end,
  }
end

---An effect: gain items, each from the market or the top of the deck.
---@param count integer
---@return Effect
function items(count) return gaining("item", count) end

---An effect: gain talents, each from the market or the top of the deck.
---@param count integer
---@return Effect
function talents(count) return gaining("talent", count) end

---An effect: gain items from the top of the deck.
---@param count integer
---@return Effect
function random_items(count) return drawing("item", count) end

---An effect: gain talents from the top of the deck.
---@param count integer
---@return Effect
function random_talents(count) return drawing("talent", count) end

---An effect: gain this item or talent, for all to see. If its deck has none, it comes from the market, which is then
---refilled.
---@param name string
---@return Effect
function gain_card(name)
  local printed = things.defaults("card", checks.sort(name, "string", "`gain_card`"))
  local deck = (printed or checks.fail("There is no card '%s'.%s", name, core.hint(name, things.names "card"))).deck
  if deck ~= "item" and deck ~= "talent" then checks.fail("'%s' is neither an item nor a talent.", name) end
  return effects.new {
    text = ("gain the %s %s"):format(deck, name),
    gist = { deed = "cards", count = 1 },
    gain = true,
    run = function(me)
      local card = decks.find(name, { piles.deck(deck), piles.market(deck) })
      if not card then return false end
      core.move_card(card, me.hand, true)
      core.log("{1} gains {2}.", me, card)
      fill(deck)
    end,
  }
end

return markets
