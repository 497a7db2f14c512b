-- Effects that take a chosen or a named card, where others take what comes.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local things = require "stdlib.things"

---@param deck any
---@param word string
local function check_deck(deck, word)
  if deck ~= "item" and deck ~= "talent" then checks.fail('`%s` needs "item" or "talent" first.', word) end
end

---An effect: look through the item or talent deck, and take one such card. Only your team sees which.
---@param deck "item"|"talent"
---@param which Filter
---@return Effect
function search_deck(deck, which)
  check_deck(deck, "search_deck")
  which = filters.from(which, "card", "`search_deck`")
  return effects.new {
    text = ("take %s of your choice from the %s deck"):format(text.a(which.one), deck),
    gist = { deed = "cards", count = 1.2 },
    asks = true,
    run = function(me, cause)
      local pile, audience = piles.deck(deck), figures.confidants(me)
      core.show_pile(pile, audience)
      local found = hands.choose(me, which:keep(core.cards(pile), me), "take which?", cause, { seen_by = audience })
      if not found then return false end
      core.log("{1} looks through the {2} deck, and puts one card on top.", me, deck)
      core.stack_card(found, pile, "top", audience)
      return events.raise(gain, { by = me, deck = deck, with = cause.name })
    end,
  }
end

---An effect: take one of the items or talents that lie face up.
---@param deck "item"|"talent"
---@return Effect
function take_face_up(deck)
  check_deck(deck, "take_face_up")
  return effects.new {
    text = "take a face-up " .. deck,
    gist = { deed = "cards", count = 1 },
    asks = true,
    run = function(me, cause)
      local card =
        hands.choose(me, core.cards(piles.market(deck)), ("take which %s?"):format(deck), cause, { public = true })
      return card ~= nil
        and events.raise(gain, { by = me, deck = deck, face_up = true, card = card, with = cause.name })
    end,
  }
end

---An effect: take this action card, item or talent for all to see, from the first that has a copy: these piles of your own,
---the discards, the market, the deck.
---@param name string
---@param ... string
---@return Effect
function fetch_card(name, ...)
  local printed = things.defaults("card", checks.sort(name, "string", "`fetch_card`"))
  local deck = (printed or checks.fail("There is no card '%s'.%s", name, core.hint(name, things.names "card"))).deck
  if deck == "ability" then checks.fail("'%s' is an ability. To get one back, write `take_back`.", name) end
  local sources = lists.extend({ ... }, { deck .. " discards", deck .. " market", deck .. " deck" })
  return effects.new {
    text = "gain " .. name,
    gist = { deed = "cards", count = 1 },
    gain = true,
    run = function(me)
      for _, source in ipairs(sources) do
        local card = decks.find(name, { core.pile(source) })
        if card then
          core.move_card(card, me.hand, true)
          return core.log("{1} gains {2}.", me, card)
        end
      end
      core.log("No {1} is left to gain.", name)
    end,
  }
end
