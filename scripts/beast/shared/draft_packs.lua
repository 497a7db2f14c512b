-- A draft whose packs differ from seat to seat, and go round in separate circles.

local core = require "stdlib.core"
local drafting = require "beast.rules.draft"
local lists = require "stdlib.lists"
local markets = require "beast.rules.markets"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"

local packs = {}

---A question: the `draft` that today's deal follows. By default, the one for the number of players.
packs.plan = questions.new("draft_plan", { fields = {}, usually = drafting.plan })

---@return DraftParts
local function plan() return questions.answer(packs.plan, {}) end

---A question: how many cards of a deck are dealt into the pack of a figure's seat. By default, what `draft` says.
packs.size = questions.new("pack_size", {
  fields = { of = "piece", deck = "deck" },
  actor = "of",
  usually = function(it) return it.deck == "action" and plan().deal or 0 end,
})

---A question: the name of the circle in which a figure's seat passes its pack. A seat with `false` sits out.
packs.circle = questions.new("draft_circle", { fields = { of = "piece" }, actor = "of", usually = "everyone" })

---The first figure of each seat that drafts, circle by circle, in seat order.
---@return Piece[][]
local function circles()
  local in_order, by_name = {}, {}
  for _, chair in ipairs(core.seats()) do
    local player = drafting.players_at(chair)[1]
    local name = player and questions.answer(packs.circle, { of = player })
    if name then
      if not by_name[name] then
        by_name[name] = {}
        table.insert(in_order, by_name[name])
      end
      table.insert(by_name[name], player)
    end
  end
  return in_order
end

---@param player Piece
---@return Pile
local function pack_of(player) return drafting.pile_of(player.seat, "pack") end

---@param player Piece
local function deal_to(player)
  for _ = 1, player.role == "beast" and plan().aside or 0 do
    core.draw(piles.deck "action", drafting.pile_of(player.seat, "picks"))
  end
  for _ = 1, questions.answer(packs.size, { of = player, deck = "action" }) do
    core.draw(piles.deck "action", pack_of(player))
  end
  for _, deck in ipairs { "item", "talent" } do
    for _ = 1, questions.answer(packs.size, { of = player, deck = deck }) do
      markets.draw(deck, pack_of(player))
    end
  end
end

step "Deal" {
  run = function()
    drafting.deal(function()
      for _, circle in ipairs(circles()) do
        for _, player in ipairs(circle) do
          deal_to(player)
        end
      end
    end)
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

return packs
