-- The Event deck: one card for the whole game, and one for each turn after the first.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "hunger.data"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local threats = require "hunger.rules.threats"

local event_cards = {}

---@class EventCardParts
---@field lasts ("turn"|"game")? By default, a turn.
---@field spawn ("red"|"yellow"|"green")? The colour of the Threat that it brings.
---@field gets (Effect|Effect[])? What happens as it is revealed. Say for whom with `each`.
---@field certain boolean? It is always in the game, and not left to the shuffle.

---@class Card
---@field spawn string? An Event's.
---@field gets Effect?

---The contract's own cards.
---@type (EventCardParts|{ name: string })[]
event_cards.added = {}

things.fields("card", { spawn = false, gets = false })

---@param name string
---@param spawn string?
---@param gets Effect?
local function define(name, spawn, gets)
  things.kind("card", name, { event = true, spawn = spawn, gets = gets })
  checks.declare("cause", name)
  checks.declare("Event", name)
end

for _, deck in ipairs { "turn_events", "game_events", "last_event" } do
  for name, printed in pairs(data.night[deck]) do
    local parts = { printed.forest_wounds and wounds(printed.forest_wounds) }
    parts[#parts + 1] = printed.forest_draws and draw(printed.forest_draws)
    local gets = parts[1] and each(vampire:at(forest), parts)
    define(name, printed.spawn, gets)
  end
end

---How many Events of each sort are dealt. The first turn has none, and the last has its own.
local DEALT = { turn = data.rules.turns - 2, game = 1 }

---Adds an Event card, in the place of one that has no effect. Rules can ask for it with `during`.
---@param name string
---@return fun(parts: EventCardParts)
function event_card(name)
  checks.at_top "event_card"
  if things.defaults("card", checks.sort(name, "string", "`event_card`")) then
    checks.fail("There is a card '%s' already.", name)
  end
  return function(parts)
    checks.fields(parts, { lasts = "string", spawn = "string", gets = "effect|table", certain = "boolean" }, "An Event")
    for field, choices in pairs { lasts = { "turn", "game" }, spawn = data.COLOURS } do
      if parts[field] and not table.find(choices, parts[field]) then
        checks.fail("'%s' is no choice for `%s`.%s", parts[field], field, core.hint(parts[field], choices))
      end
    end
    local gets = parts.gets and effects.from(parts.gets, "An Event's `gets`")
    if gets and not gets.for_nobody then
      checks.fail "Say who gets an Event's effects, as in `each(vampire, draw(1))`."
    end
    local lasts = parts.lasts or "turn"
    local certain = lists.sum(event_cards.added, function(it) return it.certain and it.lasts == lasts end)
    if parts.certain and certain >= DEALT[lasts] then
      checks.fail("Only %d of the Events that last a %s can be `certain`, since no more are dealt.", certain, lasts)
    end
    define(name, parts.spawn, gets)
    table.insert(event_cards.added, { name = name, lasts = lasts, spawn = parts.spawn, certain = parts.certain })
  end
end

---A condition: this Event card is in force.
---@param name string
---@return Condition
function during(name)
  checks.name("Event", checks.sort(name, "string", "`during`"))
  return condition(name .. " is in force", function()
    local pile = core.pile "events in force"
    return pile and decks.find(name, { pile })
  end)
end

---Shuffles one sort of Event, and deals it into a pile.
---@param lasts "turn"|"game"
---@param to Pile
local function deal(lasts, to)
  local count = DEALT[lasts]
  local copies, box = {}, core.add_pile(("unused %s events"):format(lasts), false)
  local printed = data.night[lasts .. "_events"]
  for name, it in pairs(printed) do
    copies[name] = it.copies or 1
  end
  for _, added in ipairs(lists.filter(event_cards.added, function(it) return it.lasts == lasts end)) do
    local blank = lists.find(
      lists.keys(printed),
      function(name)
        return copies[name] > 0
          and printed[name].spawn == added.spawn
          and not assert(things.defaults("card", name)).gets
      end
    )
    if blank then copies[blank] = copies[blank] - 1 end
    core.add_card(added.name, "event", added.certain and to or box)
    count = count - (added.certain and 1 or 0)
  end
  decks.fill(box, "event", copies)
  for _ = 1, count do
    core.draw(box, to)
  end
end

step "Prepare the Events" {
  run = function()
    local deck, in_force = core.add_pile("event deck", false), core.add_pile("events in force", true)
    local past = core.add_pile("past events", true)
    deal("turn", deck)
    decks.fill(past, "event", data.night.last_event)
    for _, last in ipairs(core.cards(past)) do
      core.stack_card(last, deck, "bottom")
    end
    deal("game", in_force)
  end,
}

step "Reveal the Game Event" {
  run = function()
    for _, card in ipairs(core.cards(decks.pile "events in force")) do
      card.lasting = true
      events.raise(event_reveal, { card = card })
    end
  end,
}

things.fields("card", { lasting = false })

function event_reveal.happens(it)
  local card = it.card
  core.log(card.gets and "The Event is {1}: {2}." or "The Event is {1}.", card, card.gets and card.gets.text)
  if card.gets then card.gets.run(nil, { name = card.name }) end
  if card.spawn then threats.spawn(card.spawn) end
end

step "Event" {
  run = function()
    local card = game.round > 1 and core.draw(decks.pile "event deck", decks.pile "events in force")
    if card then events.raise(event_reveal, { card = card }) end
  end,
}

step "End the Event" {
  run = function()
    for _, card in ipairs(core.cards(decks.pile "events in force")) do
      if not card.lasting then core.move_card(card, decks.pile "past events") end
    end
  end,
}

return event_cards
