-- Effects on hands: discarding, taking cards back, and looking at what others hold.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local hands = {}

---A figure's cards, for a menu. Whoever controls the figure is shown them first.
---@param me Piece
---@return Card[]
function hands.of(me)
  local hand, controller = core.read(me, "hand", "controller")
  if controller then core.show_pile(hand, controller.team) end
  return core.cards(hand)
end

---Has a player choose one of some cards.
---@param me Piece
---@param cards Card[]
---@param words string
---@param cause Cause
---@param how { public: boolean?, seen_by: Audience?, reader: Piece? }? `public`: all know how many there are.
---@return Card?
function hands.choose(me, cards, words, cause, how)
  return asking.offer(me, {
    kind = "card",
    text = choosing.text,
    label = wording.label,
    words = words,
    cause = cause,
    options = cards[2] and core.distinct(cards) or { cards[1] },
    public = how and how.public,
    seen_by = how and how.seen_by,
    reader = how and how.reader,
  }, not cause.optional)
end

---Inside a function, has a player choose one of some cards. They are asked even if there is one or none, since that may
---be a secret.
---@param me Piece
---@param cards Card[]
---@param question string
---@param cause (Cause|string)? As for `choose_one`.
---@param how "secretly"? Only their team sees which.
---@return Card?
function choose_card(me, cards, question, cause, how)
  checks.fields(cards, { "card" }, "`choose_card`")
  if how and how ~= "secretly" then checks.fail '`choose_card` takes only "secretly" after the cause.' end
  if me.controller then core.show_pile(me.hand, me.controller.team) end
  local query = { seen_by = how and figures.confidants(me) }
  return hands.choose(me, cards, checks.sort(question, "string", "`choose_card`"), effects.cause_from(cause), query)
end

---Inside a function, a figure discards a card, for all to see.
---@param holder Piece
---@param card Card
function hands.discard(holder, card)
  piles.discard(card)
  core.log("{1} discards {2}.", holder, card)
end

---An effect: discard so many cards of your choice, or as many as you have.
---@param count integer
---@return Effect
function discard(count)
  return effects.new {
    text = "discard " .. text.some(checks.count(count, "`discard`"), "card"),
    gist = { deed = "cards", count = -count },
    asks = true,
    run = function(me, cause)
      for _ = 1, me.hand and math.min(count, me.hand.size) or 0 do
        local card = hands.choose(me, hands.of(me), "discard which card?", cause, { public = me.hand.size == 1 })
        if card then hands.discard(me, card) end
      end
    end,
  }
end

---An effect: discard every card that you hold.
discard_hand = effects.new {
  text = "discard every card",
  gain = true,
  run = function(me)
    for _, card in ipairs(me.hand and core.cards(me.hand) or {}) do
      piles.discard(card)
    end
  end,
}

---@param me Piece
---@param card Card?
---@return boolean
local function take_openly(me, card)
  if not card or me.dead then return false end
  core.move_card(card, me.hand)
  core.log("{1} takes {2}.", me, card)
  return true
end

---An effect: take back a discarded ability of your choice, or the one named, even while it is being played.
---@param name string?
---@return Effect
function take_back(name)
  if name then
    checks.name("card", checks.sort(name, "string", "`take_back`"))
    local function find(me)
      local loose = lists.extend(core.cards(me.spent), core.cards(piles.in_play()))
      return lists.find(loose, function(card) return card.name == name and card.owner == me end)
    end
    return effects.new {
      text = "take back " .. name,
      gist = { deed = "cards", count = 1 },
      gain = true,
      run = function(me) return take_openly(me, find(me)) end,
    }
  end
  return effects.new {
    text = "take back a discarded ability",
    gist = { deed = "recover", from = function(me) return me.spent end },
    asks = true,
    possible = function(me) return me.spent.size > 0 end,
    run = function(me, cause)
      return take_openly(me, hands.choose(me, core.cards(me.spent), "take back which?", cause, { public = true }))
    end,
  }
end

---An effect: take an action card from the discard pile.
take_discarded_action = effects.new {
  text = "take a discarded action card",
  gist = { deed = "recover", from = function() return piles.discards "action" end },
  asks = true,
  run = function(me, cause)
    return take_openly(
      me,
      hands.choose(me, core.cards(piles.discards "action"), "take which?", cause, { public = true })
    )
  end,
}

---@param me Piece
---@param card Card
local function tell_of_unused(me, card)
  core.log("{1} takes an unused action card.", me)
  core.tell(figures.onlookers(me), "It is {1}.", card)
end

---An effect: look at the unused action cards, and take one.
take_unused_action = effects.new {
  text = "look at the unused action cards and take one",
  gist = { deed = "cards", count = 1.5 },
  asks = true,
  run = function(me, cause)
    local unused, audience = piles.unused(), figures.onlookers(me)
    if unused.size == 0 then return false end
    core.show_pile(unused, audience)
    core.tell(audience, "The unused action cards are {1}.", core.cards(unused))
    local card = hands.choose(me, core.cards(unused), "take which?", cause, { seen_by = audience })
    if not card then return false end
    core.move_card(card, me.hand, audience)
    tell_of_unused(me, card)
  end,
}

---An effect: take one of the unused action cards at random.
draw_unused_action = effects.new {
  text = "take a random unused action card",
  gist = { deed = "cards", count = 1 },
  gain = true,
  run = function(me)
    local card = core.draw(piles.unused(), me.hand, nil, figures.onlookers(me))
    if card then tell_of_unused(me, card) end
  end,
}

---Has a player choose another player, and look at their hand.
---@param me Piece
---@param whose Filter
---@param cause Cause
---@return Piece? holder
function hands.look_at(me, whose, cause)
  local players = lists.filter(whose:keep(game.order, me), function(it) return it.hand.size > 0 end)
  local how = players[2] and cause or { name = cause.name }
  local holder = choosing.one(me, players, "look at whose hand?", how, nil, { deed = "look" })
  if not holder then return nil end
  local audience = figures.confidants(me)
  core.show_pile(holder.hand, audience)
  core.log("{1} looks at the hand of {2}.", me, holder)
  core.tell(audience, "It holds {1}.", core.cards(holder.hand))
  return holder
end

---An effect: look at the hand of such a player, and discard such a card from it.
---@param whose Filter
---@param which Filter
---@return Effect
function raid_hand(whose, which)
  whose, which = filters.from(whose, "piece", "`raid_hand`"), filters.from(which, "card", "`raid_hand`")
  return effects.new {
    text = ("see the hand of %s and discard %s from it"):format(text.a(whose.one), text.a(which.one)),
    gist = { deed = "raid", back = which == ability_card and "ability" or nil },
    asks = true,
    run = function(me, cause)
      local holder = hands.look_at(me, whose, cause)
      if not holder then return false end
      local card =
        hands.choose(me, which:keep(core.cards(holder.hand), me), "discard which?", cause, { reader = holder })
      if card then hands.discard(holder, card) end
    end,
  }
end

return hands
