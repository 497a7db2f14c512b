-- A draft in which every figure has a pack of its own, even where one seat runs several. It replaces the steps
-- that deal, pick and pass the packs.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local drafting = require "beast.rules.drafting"
local lists = require "stdlib.lists"
local wording = require "beast.rules.wording"

---@param player Piece
---@return Audience
local function audience_of(player) return answer_to(sharing_packs) and player.team or player.seat end

---A seat's first figure uses the seat's own piles, which the screen already shows.
---@param player Piece
---@param what "pack"|"picks"
---@return Pile
local function pile_of(player, what)
  if drafting.players_at(player.seat)[1] == player then return drafting.pile_of(player.seat, what) end
  local name = ("%s's %s"):format(player.name, what)
  return decks.pile(name, audience_of(player))
end

step "Deal" {
  run = function()
    local plan = drafting.plan()
    drafting.deal(function(deck)
      for _, player in ipairs(game.order) do
        for nth = 1, plan.deal + (player.role == "beast" and plan.aside or 0) do
          draw_card(deck, pile_of(player, nth <= plan.deal and "pack" or "picks"))
        end
      end
    end)
  end,
}

step "Draft" {
  run = function()
    local is_over = not lists.find(game.order, function(player) return pile_of(player, "pack").size > 0 end)
    for _, player in ipairs(game.order) do
      if is_over then
        move_cards(pile_of(player, "picks"), player.hand)
      else
        schedule("Pick from a pack", player)
      end
    end
    if not is_over then schedule "Pass the packs" end
  end,
}

step "Pick from a pack" {
  at_once = true,
  ---@param player Piece
  run = function(player)
    local pack, picks = pile_of(player, "pack"), pile_of(player, "picks")
    if pack.size <= 1 then return move_cards(pack, picks) end
    local query = { kind = "draft", text = "Draft: keep which card?", label = wording.label, reader = player }
    query.options, query.seen_by = core.distinct(cards_of(pack)), audience_of(player)
    move_card(asking.ask(player, query), picks)
  end,
}

step "Pass the packs" {
  run = function()
    drafting.pass_on(lists.map(game.order, function(player) return pile_of(player, "pack") end))
    schedule "Draft"
  end,
}

panel "Also drafted" {
  each = figure,
  says = function(player)
    local picks = core.pile(player.name .. "'s picks")
    return picks and picks.size > 0 and core.can_see(picks) and decks.contents(picks) or nil
  end,
}
