-- Dawn: the draft. Each seat keeps cards from a pack and passes the rest on, until none are left.

local answers = require "beast.words.answers"
local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local markets = require "beast.rules.markets"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local starting_hands = require "beast.rules.starting_hands"
local steps = require "stdlib.steps"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local drafting = {}

local ACTION_CARDS = #lists.keys(data.cards.action)

---@class DraftParts
---@field players integer? The number of players that it is for. By default, any.
---@field deal integer How many cards each seat is dealt.
---@field pick integer? How many a seat keeps at a time, for each figure that it runs. By default, 1.
---@field aside integer? How many more each Beast gets at random.

---The last that fits the number of players counts.
---@type DraftParts[]
drafting.plans = {}

---Sets how the action cards are drafted: `draft { deal = 6, pick = 2 }`. Each number of players above 4 needs
---one, unless the contract deals in its own way.
---@param parts DraftParts
function draft(parts)
  checks.at_top "draft"
  checks.fields(parts, { players = "number", deal = "number", pick = "number", aside = "number" }, "`draft`")
  checks.once(("the `draft` for %s players"):format(parts.players or "any number of"))
  checks.count(parts.deal, "`deal`")
  checks.count(parts.aside or 0, "`aside`")
  if checks.count(parts.pick or 1, "`pick`") == 0 then
    checks.fail "`pick` must be at least 1, or the draft never ends."
  end
  table.insert(drafting.plans, parts)
end

draft { players = 2, deal = 6 }
draft { players = 3, deal = 4 }
draft { players = 4, deal = 3, aside = 1 }

rule "Team mates do not see each other's cards during the draft" { forbid(sharing_packs) }

---How many players the draft is for.
draft_size = questions.new("draft_size", { fields = {}, usually = function() return game.players end })

local is_resized = false
answers.on_pattern(draft_size, function() is_resized = true end)

---@param players integer
---@return DraftParts
local function plan_for(players)
  for nth = #drafting.plans, 1, -1 do
    if (drafting.plans[nth].players or players) == players then return drafting.plans[nth] end
  end
  local advice = "Add one, such as: draft { players = %d, deal = %d }"
  return checks.fail(
    "The contract has no `draft` for %d players. " .. advice,
    players,
    players,
    math.floor(ACTION_CARDS / players)
  )
end

---Inside a function, the `draft` that today's deal follows.
---@return DraftParts
function drafting.plan() return plan_for(questions.answer(draft_size, {})) end

---For the card, those of the plans after the first few that this game can come to.
---@param skipped integer
---@return DraftParts[]
function drafting.plans_in_force(skipped)
  return lists.filter(table.move(drafting.plans, skipped + 1, #drafting.plans, 1, {}), function(it)
    local players = it.players or game.players
    return it.deal > 0 and (is_resized or players == game.players) and plan_for(players) == it
  end)
end

---How many cards of a deck are dealt into the pack of a figure's seat. By default, the action cards that `draft` says.
pack_size = questions.new("pack_size", {
  fields = { of = "piece", deck = "deck" },
  actor = "of",
  usually = function(it) return it.deck == "action" and drafting.plan().deal or 0 end,
})

---The name of the circle in which a figure's seat passes its pack. A seat that has none sits the draft out.
draft_circle = questions.new("draft_circle", { fields = { of = "piece" }, actor = "of", usually = "everyone" })

---Inside a function, the pack that a seat holds, or the cards that it has kept.
---@param chair Seat
---@param what "pack"|"picks"
---@return Pile
function drafting.pile_of(chair, what)
  local name = chair.name .. "'s " .. what
  return core.pile(name) or decks.pile(name, questions.answer(sharing_packs, {}) and chair.team or chair)
end

---What a seat has kept so far.
---@param chair Seat
---@return Card[]
function drafting.picks(chair)
  local picks = core.pile(chair.name .. "'s picks")
  return picks and core.cards(picks) or {}
end

---Inside a function, the figures of a seat that take turns.
---@param chair Seat
---@return Piece[]
function drafting.players_at(chair)
  return lists.filter(game.order, function(player) return player.seat == chair end)
end

---The first figure of each seat that drafts, circle by circle, in seat order.
---@return Piece[][]
local function circles()
  local in_order, by_name = {}, {}
  for _, chair in ipairs(core.seats()) do
    local player = drafting.players_at(chair)[1]
    local name = player and questions.answer(draft_circle, { of = player })
    if name and not by_name[name] then
      by_name[name] = {}
      table.insert(in_order, by_name[name])
    end
    if name then table.insert(by_name[name], player) end
  end
  return in_order
end

---@param player Piece
---@return Pile
local function pack_of(player) return drafting.pile_of(player.seat, "pack") end

---@param player Piece
local function deal_to(player)
  for _ = 1, player.role == "beast" and drafting.plan().aside or 0 do
    core.draw(piles.deck "action", drafting.pile_of(player.seat, "picks"))
  end
  local pack = pack_of(player)
  for _ = 1, questions.answer(pack_size, { of = player, deck = "action" }) do
    core.draw(piles.deck "action", pack)
  end
  for _, deck in ipairs(questions.is_untouched(pack_size) and {} or { "item", "talent" }) do
    for _ = 1, questions.answer(pack_size, { of = player, deck = deck }) do
      markets.draw(deck, pack)
    end
  end
end

---Gathers the action cards into their deck, has `hand_out` draw from it, and leaves the rest unused.
---@param hand_out fun(deck: Pile)
function drafting.deal(hand_out)
  local deck = piles.deck "action"
  decks.move_all(piles.discards "action", deck)
  decks.move_all(piles.unused(), deck)
  hand_out(deck)
  decks.move_all(deck, piles.unused())
end

---Moves each pack's cards to the next, and the last one's to the first.
---@param packs Pile[]
function drafting.pass_on(packs)
  -- The deck is empty and face down, so it can hold one pack while the others move up.
  local spare = piles.deck "action"
  decks.move_all(packs[#packs], spare)
  for nth = #packs, 1, -1 do
    decks.move_all(packs[nth - 1] or spare, packs[nth])
  end
end

step "Dawn" { parts = { "Begin the day", "Deal", "Draft", "After the draft" } }

step "Begin the day" {
  run = function()
    game.round, game.phase = game.round + 1, "dawn"
    core.log("Day {1} dawns.", game.round)
  end,
}

step "Deal" {
  run = function()
    if starting_hands.are_due() then return drafting.deal(starting_hands.hand_out) end
    drafting.deal(function()
      for _, circle in ipairs(circles()) do
        for _, player in ipairs(circle) do
          deal_to(player)
        end
      end
    end)
  end,
}

step "Draft" {
  run = function()
    local seats = core.seats()
    local is_over = not lists.find(seats, function(chair) return drafting.pile_of(chair, "pack").size > 0 end)
    for _, chair in ipairs(seats) do
      core.schedule(is_over and "Take the picks in hand" or "Pick from a pack", chair)
    end
    if not is_over then core.schedule "Pass the packs" end
  end,
}

---Everyone sees the back of the card that is kept, so where backs differ the verb must tell it.
---@param pack Pile
---@return (Card|Option)[]
local function options_in(pack)
  local cards = core.distinct(core.cards(pack))
  if core.count(pack, "action") == pack.size then return cards end
  return lists.map(cards, function(card) return { id = text.slug(card.name), verb = card.back, card = card } end)
end

step "Pick from a pack" {
  at_once = true,
  ---@param chair Seat
  run = function(chair)
    local pack, picks, players =
      drafting.pile_of(chair, "pack"), drafting.pile_of(chair, "picks"), drafting.players_at(chair)
    local count = (drafting.plan().pick or 1) * math.max(1, #players)
    if pack.size <= count then return decks.move_all(pack, picks) end
    for nth = 1, count do
      local query = { kind = "draft", label = wording.draft_label, reader = players[1], nth = nth, count = count }
      query.text = count == 1 and "Draft: keep which card?" or "Draft: keep which card? ({nth} of {count})"
      query.options = options_in(pack)
      query.seen_by = questions.answer(sharing_packs, {}) and chair.team or chair
      local kept = asking.ask(chair, query)
      core.move_card(type(kept) == "table" and kept.card or kept, picks)
    end
  end,
}

step "Pass the packs" {
  run = function()
    for _, circle in ipairs(circles()) do
      drafting.pass_on(lists.map(circle, pack_of))
    end
    core.schedule "Draft"
  end,
}

step "Take the picks in hand" {
  at_once = true,
  ---@param chair Seat
  run = function(chair)
    local picks, players = drafting.pile_of(chair, "picks"), drafting.players_at(chair)
    for nth, player in ipairs(players) do
      local share = nth < #players and math.ceil(picks.size / (#players - nth + 1)) or 0
      for taken = 1, share do
        local query = { kind = "split", label = wording.label, nth = taken, count = share, seen_by = chair.team }
        query.text, query.options =
          "take which of the drafted cards? ({nth} of {count})", core.distinct(core.cards(picks))
        core.move_card(asking.ask(player, query), player.hand)
      end
    end
    decks.move_all(picks, players[1] and players[#players].hand or piles.discards "action")
  end,
}

step "After the draft" { run = function() events.raise(dawn, {}) end }

local has_own_circle = false
answers.on_pattern(draft_circle, function() has_own_circle = true end)

---Refuses a number of players that no draft is for, if the usual deal is in force.
---@param player_counts integer[]
function drafting.finish(player_counts)
  local is_usual = not is_resized and not lists.find({ "Game", "Round", "Dawn", "Deal" }, steps.is_changed)
  for _, players in ipairs(is_usual and player_counts or {}) do
    if players > 1 or not has_own_circle then plan_for(players) end
  end
end

return drafting
