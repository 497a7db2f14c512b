-- The hunters that wait beside the board, for the player whose Beast dies first.

local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"

local reserve = {}

local RESERVE = "hunters in reserve"

---Sets every free hunter aside with its abilities.
function reserve.set_aside()
  local waiting = core.add_pile(RESERVE, true)
  for _, character in ipairs(lineup.allowed "hunter" or figures.characters.hunter) do
    if not core.all_pieces(character)[1] then
      local added = core.add_piece(character, waiting)
      added.spent = core.add_pile(character .. "'s spent abilities", true)
      for _, ability in ipairs(figures.printed(added).abilities) do
        core.add_card(ability, "ability", added.spent, added)
      end
    end
  end
end

---@param chair Seat
---@return Piece?
local function recruit(chair)
  local waiting = core.pile(RESERVE)
  local options = waiting and core.pieces_in(waiting) or {}
  local chosen = ask(chair, "Choose your hunter", options)
  if not chosen then return nil end
  chosen.seat, chosen.team, chosen.hand = chair, chair.team, core.add_pile(chosen.kind .. "'s hand", chair.team)
  move_cards(chosen.spent, chosen.hand)
  announce("The seat {1} now plays {2}.", chair, chosen)
  return chosen
end

---An effect for a dead Beast: its player chooses a hunter from the reserve, who takes over its turns and its
---action cards, enters where a dead hunter would return, and gets what `setup` gives each hunter.
reserve.return_as_hunter = effect("return as a hunter", function(me)
  local heir = recruit(me.seat)
  if not heir then return false end
  for _, card in ipairs(cards_of(me.hand, action_card)) do
    move_card(card, heir.hand)
  end
  local order = table.clone(game.order)
  order[assert(table.find(order, me))] = heir
  game.order = order

  local where = answer_to(return_place, { of = heir })
  if where ~= false then give(heir, jump_to(where), "Start") end
  heir.dead, heir.origin = not heir.at, heir.at
  give(heir, take_starting_goods)
end)

return reserve
