-- A scripted hunter's turn: a red card and then a blue one, each picked by the first order that fits.

local automata = require "beast.shared.automata"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local dice = require "beast.shared.scripted_hunters.dice"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local uses = require "beast.shared.scripted_hunters.uses"
local zones = require "beast.rules.zones"

local orders = {}

---@class Piece
---@field flees_with string? The card that it is about to discard.

things.fields("piece", { flees_with = false })

---A hunter picks one of its playable `cards` of one colour. The first rule to set `card` and `reason` decides.
local picking =
  events.new("picking", { fields = { by = "piece", cards = "table", card = "card", reason = "reason" }, actor = "by" })

---How an order picks among the playable cards of one colour.
---@alias Tactic { text: string, pick: fun(me: Piece, cards: Card[]): Card? }

---A tactic: play the first of these cards that would have an effect.
---@param ... string
---@return Tactic
function orders.play(...)
  local names = lists.map({ ... }, function(name) return checks.name("card", name) end)
  return {
    text = "play " .. text.list(names, "or"),
    pick = function(me, cards)
      for _, name in ipairs(names) do
        local card = lists.find(cards, function(it) return it.name == name end)
        if card and uses.works(me, card) then return card end
      end
      return nil
    end,
  }
end

---A tactic: play a random card that moves the hunter.
---@type Tactic
orders.move = {
  text = "move with any card",
  pick = function(me, cards)
    return at_random(lists.filter(cards, function(card) return uses.moves(me, card) end))
  end,
}

---A tactic: strike the closest summon with a random card that can, or else move towards it.
---@type Tactic
orders.fight_summon = {
  text = "attack it, or else move towards it",
  pick = function(me, cards)
    local target = dice.best(core.pieces "summon", function(it) return -automata.distance(me.at, { it }) end)
    if not target then return nil end
    me.chases = target
    local card = at_random(lists.filter(cards, function(it) return uses.strikes(me, it, target) end))
      or orders.move.pick(me, cards)
    me.chases = card and target
    return card
  end,
}

---A tactic: play a random card, even one that would do nothing.
---@type Tactic
orders.play_anything = { text = "play any card", pick = function(_, cards) return at_random(cards) end }

local other_hunter, summon_nearby = hunter:except(you), summons:nearby()

---A condition: a summon is nearby.
orders.summon_nearby = condition("a summon is nearby", function(me) return summon_nearby:all(me)[1] end)

---A condition: another hunter is on your location.
orders.together = condition("with another hunter", function(me) return core.count_in(me.at, "hunter") > 1 end)

---A condition: another hunter is in your zone.
orders.in_one_zone = condition("in a zone with another hunter", function(me)
  return lists.find(other_hunter:all(me), function(other)
    return lists.find(zones.of(me.at), function(zone) return core.is(other.at, zone) end)
  end)
end)

---Gives the hunters their orders, the most urgent first: `orders.list { { orders.move, when = leads.one_nearby } }`.
---Each becomes a rule.
---@param list { [1]: Tactic, when: Condition? }[]
function orders.list(list)
  for nth, order in ipairs(list) do
    local tactic, when = order[1], order.when
    local name = ("Order %d: %s%s"):format(nth, when and ("if %s, "):format(when.text) or "", tactic.text)
    rule(name) {
      before = picking,
      when = function(it) return not it.card and (not when or when.holds(it.by)) end,
      run = function(it)
        it.card, it.reason = tactic.pick(it.by, it.cards), name
      end,
    }
  end
end

---@param it table The decision.
---@param id string
---@return Option?
local function option_called(it, id)
  return lists.find(it.options, function(option) return option.id == id end)
end

---@param it table The decision.
---@param colour string
---@return Card? card
---@return string reason
local function pick_card(it, colour)
  local playable = lists.filter(it.options, function(option) return option.card and option.card.colour == colour end)
  local picked = { by = it.by, cards = lists.map(playable, function(option) return option.card end) }
  if playable[1] then events.raise(picking, picked) end
  return picked.card or nil, picked.reason
end

---@param it table The decision.
---@return Option?
local function next_move(it)
  local me, is_first, dud = it.by, it.query.room.turn, nil
  me.chases = nil
  for _, colour in ipairs(is_first and { "red", "blue" } or { "blue" }) do
    local card, reason = pick_card(it, colour)
    if card and uses.works(me, card) then
      core.log("{1} follows {2}.", me, reason)
      return lists.find(it.options, function(option) return option.card == card end)
    end
    dud = dud or card
  end
  if not is_first then return option_called(it, "end") end
  if dud then core.log("{1} would have no effect.", dud) end
  me.flees_with = dud and dud.name
  local flee, pass = option_called(it, "flee"), option_called(it, "pass")
  return dud and flee or pass or flee
end

rule(
  "On its turn a hunter plays a red card and then a blue one, each by the first order that it can follow. "
    .. "A card that would have no effect is not played, and if no other is, the hunter flees with it"
) {
  before = { decision { kind = "turn" }, decision { kind = "card", with = "Flee" } },
  run = function(it)
    if it.kind == "turn" then
      it.choice = next_move(it)
    else
      local name = it.by.flees_with
      it.choice = lists.find(it.options, function(card) return card.name == name end)
        or at_random(action_card:keep(it.options))
    end
  end,
}

rule "A hunter goes after a summon for one card only" {
  after = play { by = hunter, card = any_card:except(reaction_card) },
  run = function(it) it.by.chases = nil end,
}

return orders
