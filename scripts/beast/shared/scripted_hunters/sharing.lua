-- One open hand and one pool of grudges for all hunters. Each hunter keeps its own abilities. The shared cards move
-- into the hand of the hunter whose turn it is, so that cards and rules need no special case.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local upgrades = require "beast.rules.upgrades"
local wording = require "beast.rules.wording"

local sharing = {}

step "Pool the hunters' goods" {
  after = "Choose characters",
  run = function()
    local team, reactions = figures.players "hunter", core.add_pile("hunters' reactions", true)
    for nth, it in ipairs(team) do
      local open_hand = core.add_pile(it.name .. "'s open hand", true)
      decks.move_all(it.hand, open_hand)
      it.hand, it.laid_out, it.purse = open_hand, reactions, nth > 1 and team[1] or nil
    end
  end,
}

---The hunter who holds the shared cards: the one whose turn it is, or else the first that lives.
---@return Piece?
function sharing.holder()
  local living = core.pieces "hunter"
  return game.active and table.find(living, game.active) and game.active or living[1]
end

---The cards of the shared hand.
---@return Card[]
function sharing.cards()
  local shared = {}
  for _, it in ipairs(figures.players "hunter") do
    lists.extend(shared, lists.filter(core.cards(it.hand), function(card) return not card.owner end))
  end
  return shared
end

---Brings the shared cards together, and lays out the reactions among them.
---@param holder Piece? By default, the usual one.
function sharing.gather(holder)
  holder = holder or sharing.holder()
  if not holder then return end
  for _, card in ipairs(sharing.cards()) do
    local home = card.colour == "reaction" and holder.laid_out or holder.hand
    if card.pile ~= home then core.move_card(card, home) end
  end
end

rule(
  "The hunters share a pool of grudges and an open hand of action cards and items, to which each adds its abilities on "
    .. "its turn. Their reactions lie apart, face up, and go off as soon as they can"
) {
  after = { turn_start, play, gain { by = hunter }, dawn },
  run = function() sharing.gather() end,
}

rule "A Beast that kills a hunter steals from the shared hand" {
  before = death { of = hunter },
  run = function(it) sharing.gather(it.of) end,
}

local ensnare = effect("discard a card of the hunters' shared hand", function(me, cause)
  local holder = sharing.holder()
  if not holder then return false end
  local chosen = hands.choose(me, sharing.cards(), "discard which?", cause, { reader = holder, public = true })
  if chosen then hands.discard(holder, chosen) end
end)
ensnare.asks, ensnare.gist = true, raid_hand(hunter, any_card).gist

-- A hunter's abilities are in the hand only on its own turn.
card "Ensnare" { beast = ensnare }

drop_rule "A dead hunter loses every card, grudge and ancient power"

rule "A dead hunter loses its abilities and ancient powers. What the hunters share is lost only with the last of them" {
  after = death { of = hunter },
  run = function(it)
    local fallen = it.of
    sharing.gather()
    local lost = core.cards(fallen.hand)
    if not sharing.holder() then
      lists.extend(lost, core.cards(fallen.laid_out))
      local purse = fallen.purse or fallen
      purse.grudges = 0
    end
    for _, card in ipairs(lost) do
      piles.discard(card)
    end
    fallen.powers = 0
  end,
}

---@param player Piece
---@return integer
local function action_cards(player)
  return player.role == "hunter" and #action_card:keep(sharing.cards()) or core.count(player.hand, "action")
end

drop_rule "Only a player with the fewest action cards may pass"

rule "Only a player with the fewest action cards may pass, and each hunter counts the whole shared hand" {
  forbid(act { action = "Pass" }),
  when = function(it)
    local held = action_cards(it.by)
    return lists.find(game.order, function(other) return not other.dead and action_cards(other) < held end)
  end,
}

---The hunters spend their pool at night.
local spending = events.new("spending", { fields = {} })

step "Upgrades" {
  run = function()
    for _, player in ipairs(figures.players "beast") do
      schedule("Buy upgrades", player)
    end
    schedule "Spend the pool"
  end,
}

step "Spend the pool" { run = function() events.raise(spending, {}) end }

---@return table[] purchases
local function affordable()
  local found = {}
  for _, me in ipairs(core.pieces "hunter") do
    for _, it in ipairs(upgrades.of[me.kind]) do
      local cost = math.max(0, questions.answer(price, { by = me, upgrade = it.name, printed = it.cost }))
      local deal = { by = me, upgrade = it.name, paid = cost }
      if cost <= figures.grudges(me) and not table.find(me.upgrades, it.name) and questions.answer(purchase, deal) then
        table.insert(found, deal)
      end
    end
  end
  return found
end

rule "At night the hunters buy upgrades at random, from all of theirs, until they can afford no more" {
  after = spending,
  run = function()
    repeat
      local deal = at_random(affordable())
    until not (deal and events.raise(purchase, deal))
  end,
}

---@param cards Card[]
---@return string
local function titles(cards)
  return text.tally(lists.map(cards, function(card) return wording.title(card.name, card) end))
end

display.panel("Shared by the hunters", function()
  local first = figures.players("hunter")[1]
  if not first or not first.laid_out then return {} end
  return {
    { lead = "Pool:", text = text.count(figures.grudges(first), "grudge") },
    { lead = "Hand:", text = titles(sharing.cards()) },
    { lead = "Reactions:", text = titles(core.cards(first.laid_out)) },
  }
end)

return sharing
