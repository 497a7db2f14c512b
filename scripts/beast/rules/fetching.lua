-- Effects that take a chosen or a named card, where others take what comes.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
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
local wording = require "beast.rules.wording"

---@param deck any
---@param word string
local function check_deck(deck, word)
  if deck ~= "item" and deck ~= "talent" then checks.fail('`%s` needs "item" or "talent" first.', word) end
end

---An effect: look through the item or talent deck, and take one such card. Only your team sees which. It is a `gain`.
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

---The abilities that the other characters of a figure's role have.
---@param me Piece
---@return Option[]
local function abilities_of_others(me)
  local options = {}
  for _, other in ipairs(lists.without(figures.characters[me.role], me.kind)) do
    for _, name in ipairs(data.characters[me.role][other].abilities) do
      local printed = assert(things.defaults("card", name))
      local label = ("%s: %s"):format(wording.title(name, printed), wording.effect(printed, "gets"))
      lists.put(options, { id = text.slug(name), name = name, brief = name, label = label }, "id")
    end
  end
  return options
end

---An effect: gain an ability card for good: the one named, or one of your choice that another character of your role has.
---@param name string?
---@return Effect
function gain_ability(name)
  if name then checks.name("ability", checks.sort(name, "string", "`gain_ability`")) end
  return effects.new {
    text = name and "gain the ability " .. name or "gain an ability card of another character",
    gist = { deed = "cards", count = 2 },
    gain = name ~= nil,
    asks = name == nil,
    run = function(me, cause)
      local query = { kind = "choice", text = effects.titled(cause, "gain which ability?"), public = true }
      query.options = not name and abilities_of_others(me)
      local chosen = name and { name = name } or asking.offer(me, query, not cause.optional)
      if not chosen then return false end
      core.move_card(core.add_card(chosen.name, "ability", piles.in_play(), me), me.hand, true)
      core.log("{1} gains the ability {2}.", me, chosen.name)
    end,
  }
end

---An effect: your ability card of this name leaves the game, even while it is being played.
---@param name string
---@return Effect
function lose_ability(name)
  checks.name("ability", checks.sort(name, "string", "`lose_ability`"))
  return effects.new {
    text = "lose the ability " .. name,
    gain = true,
    run = function(me)
      local all = lists.extend(lists.extend(core.cards(piles.in_play()), core.cards(me.spent)), core.cards(me.hand))
      local lost = lists.find(all, function(card) return card.name == name and card.owner == me end)
      if not lost then return false end
      core.move_card(lost, decks.pile("the box", true), true)
      core.log("{1} loses the ability {2}.", me, name)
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
    text = ("gain the %s %s"):format(deck == "action" and "action card" or deck, name),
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
