-- A draft in which a pack belongs to a group of figures, and not to a seat.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local drafting = require "beast.rules.drafting"
local lists = require "stdlib.lists"
local wording = require "beast.rules.wording"

local team_draft = {}

---@param group Piece[]
---@return Seat[]
local function seats_of(group)
  return core.distinct(lists.map(group, function(it) return it.seat end))
end

---@param group Piece[]
---@return Pile
local function pack_of(group)
  local name = group[1].name .. "'s pack"
  return decks.pile(name, seats_of(group))
end

---A group's members pick in turn. If their seat also runs a figure of another group, the card goes straight into the
---picker's hand. Otherwise it joins the seat's picks, which are shared out after the draft.
---@param group Piece[]
local function keep_cards(group)
  local pack, count = pack_of(group), drafting.plan().pick or 1
  for nth = 1, math.min(count, pack.size) do
    local me = group[(nth - 1) % #group + 1]
    local apart = lists.find(drafting.players_at(me.seat), function(it) return not table.find(group, it) end)
    local query = { kind = "draft", text = "Draft: keep which card?", label = wording.label, reader = me }
    query.options, query.seen_by, query.public = core.distinct(core.cards(pack)), seats_of(group), pack.size == 1
    core.move_card(asking.ask(me, query), apart and me.hand or drafting.pile_of(me.seat, "picks"), seats_of(group))
  end
end

---Says who shares a pack, by places in the order of play: `team_draft.groups { { 1 }, { 2, 3 } }`. Each group is
---dealt and keeps what `draft` says, and passes to the next.
---@param places integer[][]
function team_draft.groups(places)
  checks.fields(places, { "table" }, "`team_draft.groups`")
  ---@return Piece[][]
  local function groups()
    return lists.map(places, function(group)
      return lists.map(group, function(nth) return game.order[nth] end)
    end)
  end

  step "Deal" {
    run = function()
      drafting.deal(function(deck)
        for _, pack in ipairs(lists.map(groups(), pack_of)) do
          for _ = 1, drafting.plan().deal do
            core.draw(deck, pack)
          end
        end
      end)
    end,
  }
  step "Draft" {
    run = function()
      local is_over = pack_of(groups()[1]).size == 0
      for nth, chair in ipairs(is_over and core.seats() or places) do
        core.schedule(is_over and "Take the picks in hand" or "Pick from a pack", is_over and chair or nth)
      end
      if not is_over then core.schedule "Pass the packs" end
    end,
  }
  step "Pick from a pack" { at_once = true, run = function(nth) keep_cards(groups()[nth]) end }
  step "Pass the packs" {
    run = function()
      drafting.pass_on(lists.map(groups(), pack_of))
      core.schedule "Draft"
    end,
  }
end

return team_draft
